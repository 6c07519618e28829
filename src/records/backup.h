/* A table's backup, or the part of it that sets up another table. Each is a database of its own. */
#ifndef RECORDS_BACKUP_H
#define RECORDS_BACKUP_H

#include "jobs/job.h"
#include "records/model/change.h"
#include "records/model/restore.h"
#include "records/sql.h"

typedef struct {
    Scope scope;
    const Settings *in_force;
    int64_t saved_at;
    const ChangeList *unsaved; /* that the table's disk has not taken */
} BackupOrder;

/* In memory, and to be closed. Any error in reading is left in `records`. */
Db backup_make(Db *records, const BackupOrder *order);

typedef struct {
    Db db;
    BackupSummary summary;
    uint32_t fingerprint;
    Overrides settings; /* all are `chosen`; one from an earlier version lacks the later ones */
} Backup;

/* Of this version or an earlier one. The file must outlast the backup, which is to be closed in
 * any case. Its games are checked only as they are copied out. */
JobResult backup_open(Bytes file, Backup *backup);
void backup_close(Backup *backup);

#endif
