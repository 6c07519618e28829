/* The work of the requests that write or read backups and set-ups. */
#ifndef APPS_KIOSK_BACKUP_REQUESTS_H
#define APPS_KIOSK_BACKUP_REQUESTS_H

#include "apps/kiosk/request_job.h"

void request_save_backup(RequestJob *job);
void request_read_backup(RequestJob *job);
void request_restore(RequestJob *job);
void request_undo_restore(RequestJob *job);
void request_read_year(RequestJob *job);

#endif
