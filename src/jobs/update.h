/* What the image says of its system and of an update to it. */
#ifndef JOBS_UPDATE_H
#define JOBS_UPDATE_H

#include <stdbool.h>
#include <stdint.h>

/* What may be asked of it. */
typedef enum { UPDATE_CHECK, UPDATE_INSTALL, UPDATE_DISMISS, UPDATE_VERBS } UpdateVerb;

typedef enum {
    UPDATE_NONE,
    UPDATE_READY,   /* it has been checked */
    UPDATE_WAITING, /* it has been fetched too, and waits for closing time */
    UPDATE_INSTALLING,
    UPDATE_RESTARTING,
    UPDATE_DONE,
    UPDATE_UNDONE, /* the new system failed its trial */
    /* The rest say why it was not installed. */
    UPDATE_SAME,
    UPDATE_OLDER,
    UPDATE_OTHER_MACHINE,
    UPDATE_OTHER_KEY,
    UPDATE_DAMAGED,
    UPDATE_NO_ROOM,
    UPDATE_BUSY,
    UPDATE_PULLED_OUT,
    UPDATE_UNFETCHED,
    UPDATE_FAILED,
    UPDATE_STAGES
} UpdateStage;

typedef struct {
    char release[16]; /* as "0.3.0"; empty if unknown */
    int64_t built_at; /* in seconds since 1970 */
} SystemVersion;

typedef struct {
    UpdateStage stage;
    SystemVersion version;
    int percent;
} Update;

/* As "0.3.0+20270104093000.812+1799056800", of which the middle is the source's date. */
SystemVersion system_version_parse(const char *text);

/* As "installing VERSION 40". An empty line is UPDATE_NONE, and an unknown word UPDATE_FAILED. */
Update update_parse(const char *line);

static inline bool update_is_under_way(Update update)
{
    return update.stage == UPDATE_INSTALLING || update.stage == UPDATE_RESTARTING;
}

#endif
