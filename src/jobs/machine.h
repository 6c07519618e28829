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
    MACHINE_LIST_FILES,    /* whose names end as a word of `name` does; the data are StickFiles */
    MACHINE_READ_FILE,     /* `name`, if it has at most `size` bytes; a NUL follows the data */
    MACHINE_WRITE_FILE,    /* `data` as `name`, unless there is a file of that name */
    MACHINE_SAVE_BACKUP,   /* as `name`, dated `local_seconds` */
    MACHINE_SAVE_SETUP,
    MACHINE_READ_LOGO, /* as MACHINE_READ_FILE, but the data are in their stored form */
    MACHINE_READ_CLUB,
    MACHINE_KEEP_LOGO, /* stores such data, or with none removes the file, and takes that up */
    MACHINE_KEEP_CLUB,
    MACHINE_RESTORE, /* the same for a backup or a set-up */
    MACHINE_REQUEST_KINDS
} MachineRequestKind;

typedef struct {
    uint32_t id; /* 0 for none */
    MachineRequestKind kind;
    int64_t local_seconds;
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
    MACHINE_NO_JPEG,     /* its library is not installed */
    MACHINE_DISK_FAILED, /* the table's own */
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
