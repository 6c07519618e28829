/* What the screens ask of the machine that they run on, and what they know of it. */
#ifndef JOBS_MACHINE_H
#define JOBS_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    ZONE_NAME_SIZE = 64,
    FILE_NAME_SIZE = 256,
    MOST_STICK_FILES = 500,
    LARGEST_STICK_FILE = 64 << 20,
    EARLIEST_YEAR = 2025,
    LATEST_YEAR = 2099,
    LEAST_BRIGHTNESS = 10, /* percent, at which the way back can still be seen */
};

typedef enum {
    CLOCK_TRUSTED,
    CLOCK_UNSET,  /* no clock chip, and neither set nor synchronised since the start */
    CLOCK_BEHIND, /* earlier than a time that is known to have passed */
} ClockTrust;

/* All zero is a machine with nothing to set and nothing to warn of. */
typedef struct {
    bool has_helper; /* without it, the clock and a stick are out of reach */
    bool has_backlight;
    ClockTrust clock;
    char zone[ZONE_NAME_SIZE]; /* as "Europe/Paris"; empty if unknown */
} MachineFacts;

typedef enum {
    MACHINE_SET_TIME,      /* to `local_seconds` */
    MACHINE_SET_ZONE,      /* to `name` */
    MACHINE_LIST_SPEAKERS, /* the reply's data are SoundDevices */
    MACHINE_LIST_ZONES,    /* the reply's data are Zones */
    /* For the USB stick. Those that read or write a file have its `name`. */
    MACHINE_LIST_FILES,  /* whose names end as a word of `name` does; the data are StickFiles */
    MACHINE_WRITE_FILE,  /* `data`, unless there is a file of that name */
    MACHINE_SAVE_BACKUP, /* dated `local_seconds`; the reply has a BackupSummary */
    MACHINE_SAVE_SETUP,
    MACHINE_SAVE_COUNTS,
    MACHINE_SAVE_GAMES,
    MACHINE_READ_BACKUP, /* if its Scope is the first number; the reply has a RestorePreview */
    MACHINE_RESTORE,     /* as the RestoreChoice in `data` says */
    MACHINE_READ_LOGO,   /* the reply has it in its stored form */
    MACHINE_READ_CLUB,   /* the reply has a ClubPreview */
    MACHINE_KEEP_CLUB,   /* if its fingerprint is the first number; no name removes the club */
    MACHINE_READ_YEAR,   /* a YearReport of the first number; the second adds the stick's backups */
    /* For the records alone. A change is stored before it is answered, or else not made. */
    MACHINE_KEEP_LOGO, /* `data` in its stored form; none removes it */
    MACHINE_UNDO_RESTORE,
    MACHINE_SET_PIN,    /* to `name` */
    MACHINE_READ_PAGE,  /* a GamePage; the numbers are its list and its first place */
    MACHINE_READ_GAME,  /* its text; the numbers are its list and its id */
    MACHINE_READ_USAGE, /* the Usage in `data`, filled in */
    MACHINE_COUNT_DAYS, /* the GameTotals from the first number's day to the second's */
    MACHINE_CLEAR_DAYS, /* deletes what is counted and kept on those days */
    MACHINE_DELETE_GAMES,
    MACHINE_RELOAD, /* the program asks this itself */
    MACHINE_REQUEST_KINDS
} MachineRequestKind;

typedef struct {
    uint32_t id; /* 0 for none */
    MachineRequestKind kind;
    int64_t local_seconds;
    int64_t numbers[2];
    char name[FILE_NAME_SIZE];
    void *data; /* from malloc, or NULL */
    size_t size;
} MachineRequest;

/* The helper sends these numbers, so its new ones go after its last. */
typedef enum {
    MACHINE_DONE,
    MACHINE_UNAVAILABLE, /* there is no helper */
    MACHINE_REFUSED,     /* a name or a number that is not allowed */
    MACHINE_FAILED,      /* the log has the cause */
    MACHINE_TIMED_OUT,
    MACHINE_NETWORK_TIME, /* the network keeps the clock right, so it is not set by hand */
    MACHINE_NO_STICK,
    MACHINE_SEVERAL_STICKS,
    MACHINE_UNREADABLE, /* a stick of an unknown format, or a damaged one */
    MACHINE_READ_ONLY,
    MACHINE_FULL,
    MACHINE_PULLED_OUT,
    MACHINE_NO_FILE,
    MACHINE_TOO_LARGE,
    MACHINE_FILE_EXISTS, /* in any letter case; nothing was written */
    /* The game finds these itself. */
    MACHINE_WRONG_FILE,
    MACHINE_DAMAGED_FILE,
    MACHINE_LATER_FILE,
    MACHINE_TOO_MANY_PIXELS,
    MACHINE_BLANK_PICTURE,
    MACHINE_NO_JPEG,       /* its library is not installed */
    MACHINE_DISK_FAILED,   /* the table's own */
    MACHINE_NOT_READ_BACK, /* the stick gives back something other than was written */
    MACHINE_LATER_RECORDS,
    MACHINE_RESULTS
} MachineResult;

/* A plain file in the stick's top folder. The newest comes first. */
typedef struct {
    char name[FILE_NAME_SIZE]; /* UTF-8 */
    int64_t size;
    int64_t changed_at; /* in seconds since 1970 */
} StickFile;

/* They come in the order of their names. */
typedef struct {
    char name[ZONE_NAME_SIZE];
} Zone;

typedef struct {
    uint32_t id;
    MachineRequestKind kind;
    MachineResult result;
    void *data;  /* freed after the event, unless its hearer takes it and leaves NULL */
    size_t size; /* in bytes */
} MachineReply;

#endif
