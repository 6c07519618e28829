/* Every file that the game stores. A row here is all that one needs to be in backups. */
#ifndef STORAGE_STORED_FILES_H
#define STORAGE_STORED_FILES_H

#include "base/bytes.h"
#include "settings/setting_types.h"

typedef enum {
    STATE_ARCHIVE, /* written first, so that a game is in it before it is dropped */
    STATE_GAME,
    STATE_COUNTS,
    STATE_SETTINGS,
    STATE_LOGO,
    STATE_CLUB,
    STATE_FILES
} StateFile;

typedef struct {
    const char *name;
    size_t largest;
    Scope scope;
    bool (*check)(Bytes bytes, const char **problem); /* whether the game could use it */
    const char *locked_with;                          /* a setting, or NULL */
} StoredFile;

extern const StoredFile STORED_FILES[STATE_FILES];

bool stored_file_is_locked(StateFile file, const Settings *settings);

/* New contents for some of them. One that is chosen and has no bytes is removed. */
typedef struct {
    bool chosen[STATE_FILES];
    Bytes bytes[STATE_FILES];
} FileSet;

/* For a set that owns its bytes. */
void file_set_free(FileSet *set);

#endif
