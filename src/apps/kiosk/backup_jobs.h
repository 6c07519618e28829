/* The work of the requests that write or read backups and set-ups. */
#ifndef APPS_KIOSK_BACKUP_JOBS_H
#define APPS_KIOSK_BACKUP_JOBS_H

#include "apps/kiosk/running_job.h"

void run_save_backup(RunningJob *job);
void run_read_backup(RunningJob *job);
void run_restore(RunningJob *job);
void run_undo_restore(RunningJob *job);
void run_read_year(RunningJob *job);

#endif
