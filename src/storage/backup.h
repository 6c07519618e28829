/* A table's backup, or the part of it that sets up another table, as one file of named entries. */
#ifndef STORAGE_BACKUP_H
#define STORAGE_BACKUP_H

#include "settings/settings.h"
#include "storage/stored_files.h"

enum { BACKUP_LARGEST = 16 << 20 }; /* bytes */

typedef struct {
    Scope scope;      /* SCOPE_BACKUP or SCOPE_SETUP: it holds all that goes at least so far */
    int64_t saved_at; /* in seconds since 1970, by the table's wall clock */
    SettingText table;
    SettingSet given; /* one from an earlier version lacks the later settings */
    Settings settings;
    FileSet files;
} Backup;

typedef enum { BACKUP_SOUND, BACKUP_OTHER_KIND, BACKUP_DAMAGED, BACKUP_TOO_NEW } BackupResult;

/* Of these settings, with each file in its scope chosen but as yet empty. */
Backup backup_begin(Scope scope, const Settings *settings, int64_t saved_at);

/* To be freed; none if memory is out. */
Bytes backup_pack(const Backup *backup);

/* Checks every entry as the game would read it. The backup's files point into `file`. */
BackupResult backup_open(Bytes file, Backup *backup);

/* Takes its settings, but for those that are locked. Returns how many a lock kept from changing. */
int backup_apply(const Backup *backup, Settings *settings);

#endif
