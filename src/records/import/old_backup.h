/* Reading the backups and set-ups of version 0.2.0. */
#ifndef RECORDS_IMPORT_OLD_BACKUP_H
#define RECORDS_IMPORT_OLD_BACKUP_H

#include "jobs/job.h"
#include "records/sql.h"
#include "settings/settings.h"

typedef struct {
    Db db; /* in memory, as this version would have saved it; to be closed in any case */
    Scope scope;
    SettingText table;
} OldBackup;

/* RESULT_WRONG_FILE if it is neither. */
JobResult old_backup_open(Bytes file, OldBackup *backup);

#endif
