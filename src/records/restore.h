/* Loading a backup or a set-up into the records, and undoing that. A fault in the backup is left
 * as an error in its own database, and aborts the work on the records. */
#ifndef RECORDS_RESTORE_H
#define RECORDS_RESTORE_H

#include "records/backup.h"

typedef struct {
    Settings in_force, in_files;
    SettingSet in_doubt; /* a fault hides what the files mean these to be */
} SettingsNow;

RestorePreview restore_preview(Db *records, Backup *backup, const SettingsNow *now);

/* It only ever adds to the counts and the games. */
void restore_apply(Db *records, Backup *backup, const SettingsNow *now,
                   const RestoreChoice *choice);

/* Takes back what the last restore changed and added, and keeps all that was played since. */
void restore_undo(Db *records);

#endif
