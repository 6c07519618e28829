/* The jobs that the screens ask for, since they never wait themselves, and their replies. */
#ifndef JOBS_JOB_H
#define JOBS_JOB_H

#include "jobs/facts.h"
#include "jobs/wifi.h"

#include <stddef.h>
#include <stdint.h>

enum {
    FILE_NAME_SIZE = 256,
    MAX_STICK_FILES = 500,
    LARGEST_STICK_FILE = 64 << 20,
    EARLIEST_YEAR = 2025,
    LATEST_YEAR = 2099,
    MIN_BRIGHTNESS = 10, /* percent, at which the way back can still be seen */
};

typedef enum {
    JOB_SET_TIME,      /* to `local_seconds` */
    JOB_SET_ZONE,      /* to `name` */
    JOB_LIST_SPEAKERS, /* the reply's data are SoundDevices */
    JOB_LIST_ZONES,    /* the reply's data are Zones */
    /* For the image. The first number is the verb, and the reply's data are a text. */
    JOB_UPDATE, /* the stick's file of this `name`, or with none the one from the network */
    JOB_WIFI,   /* with any lines in `data` */
    /* For the USB stick. Those that read or write a file have its `name`. */
    JOB_LIST_FILES,  /* whose names end as a word of `name` does; the data are StickFiles */
    JOB_WRITE_FILE,  /* `data`, unless there is a file of that name */
    JOB_SAVE_BACKUP, /* dated `local_seconds`; the reply has a BackupSummary */
    JOB_SAVE_SETUP,
    JOB_SAVE_COUNTS,
    JOB_SAVE_GAMES,
    JOB_SAVE_STUDIES,
    JOB_READ_BACKUP,  /* if its Scope is the first number; the reply has a RestorePreview */
    JOB_RESTORE,      /* as the RestoreChoice in `data` says */
    JOB_READ_LOGO,    /* the reply has it in its stored form */
    JOB_READ_CLUB,    /* as the ClubChoice in `data` says; the reply has a ClubPreview */
    JOB_KEEP_CLUB,    /* the same, if its id is the first number; no name removes that one */
    JOB_READ_YEAR,    /* a YearReport of the first number; the second adds the stick's backups */
    JOB_READ_MEMBERS, /* in the encoding that `data` names; the reply has a MembersReply */
    JOB_KEEP_MEMBERS, /* the same, if its fingerprint is the first number */
    JOB_SAVE_EVENING, /* whose id is the first number, as `name` with three endings; `data` is its
                         page */
    /* For the records alone. A change is stored before it is answered, or else not made. */
    JOB_KEEP_LOGO, /* `data` in its stored form; none removes it */
    JOB_UNDO_RESTORE,
    JOB_SET_PIN,    /* to `name`; the organiser's, if the first number is 1 */
    JOB_READ_PAGE,  /* a GamePage; the numbers are its list, its first place and any badge */
    JOB_READ_GAME,  /* its text; the numbers are its list and its id */
    JOB_FIND_GAMES, /* ClubFindings for the ClubQuery in `data`, from the first number's place */
    JOB_KEEP_STUDY, /* the StudyToKeep in `data`, over the first number's; the reply has its id */
    JOB_DELETE_STUDIES, /* the one whose id is the first number, or with 0 all */
    JOB_READ_USAGE,     /* the Usage in `data`, filled in */
    JOB_COUNT_DAYS,     /* the GameTotals from the first number's day to the second's */
    JOB_CLEAR_DAYS,     /* deletes what is counted and kept on those days */
    JOB_DELETE_GAMES,
    JOB_LIST_BADGES, /* their keys, as ints in order */
    JOB_READ_BADGE,  /* a BadgeWithGame; the first number is its key */
    JOB_ADD_BADGE, /* the VisitorBadge in `data`, on the first number's day; the reply has its id */
    JOB_FORGET_BADGE, /* the numbers are its id and the day */
    JOB_CLEAR_BADGES,
    JOB_CLUB_NIGHT, /* the ClubEdit in `data`; the ClubReply has the evening with so many after it
                     */
    JOB_RELOAD,     /* the program asks this itself */
    JOB_KINDS
} JobKind;

typedef struct {
    uint32_t id; /* 0 for none */
    JobKind kind;
    int64_t local_seconds;
    int64_t numbers[3];
    char name[FILE_NAME_SIZE];
    void *data; /* from malloc, or NULL */
    size_t size;
} JobRequest;

/* The helper sends these numbers, so its new ones go after its last. */
typedef enum {
    RESULT_DONE,
    RESULT_UNAVAILABLE, /* there is no helper */
    RESULT_REFUSED,     /* a name or a number that is not allowed */
    RESULT_FAILED,      /* the log has the cause */
    RESULT_TIMED_OUT,
    RESULT_NETWORK_TIME, /* the network keeps the clock right, so it is not set by hand */
    RESULT_NO_STICK,
    RESULT_SEVERAL_STICKS,
    RESULT_UNREADABLE, /* a stick of an unknown format, or a damaged one */
    RESULT_READ_ONLY,
    RESULT_FULL,
    RESULT_PULLED_OUT,
    RESULT_NO_FILE,
    RESULT_TOO_LARGE,
    RESULT_FILE_EXISTS, /* in any letter case; nothing was written */
    /* The game finds these itself. */
    RESULT_WRONG_FILE,
    RESULT_DAMAGED_FILE,
    RESULT_LATER_FILE,
    RESULT_TOO_MANY_PIXELS,
    RESULT_BLANK_PICTURE,
    RESULT_NO_JPEG,       /* its library is not installed */
    RESULT_DISK_FAILED,   /* the table's own */
    RESULT_NOT_READ_BACK, /* the stick gives back something other than was written */
    RESULT_LATER_RECORDS,
    RESULT_UNKNOWN_ENCODING,
    RESULT_NO_ROOM, /* within the limits of the library or the studies */
    JOB_RESULTS
} JobResult;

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
    JobKind kind;
    JobResult result;
    void *data;  /* freed after the event, unless its hearer takes it and leaves NULL */
    size_t size; /* in bytes */
} JobReply;

#endif
