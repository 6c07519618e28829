/* The steps of the requests that go between a USB stick and the state folder. */
#ifndef APPS_KIOSK_STICK_REQUESTS_H
#define APPS_KIOSK_STICK_REQUESTS_H

#include "apps/kiosk/request_job.h"
#include "apps/kiosk/store.h"

/* MACHINE_SAVE_BACKUP and MACHINE_SAVE_SETUP */
void saving_prepare(RequestJob *job, Store *store, Ui *ui);
void saving_work(RequestJob *job);
void saving_finish(RequestJob *job, Store *store, Ui *ui);

void stick_read_logo(RequestJob *job);
void stick_read_club(RequestJob *job);

/* MACHINE_RESTORE, MACHINE_KEEP_LOGO and MACHINE_KEEP_CLUB */
void keeping_prepare(RequestJob *job, Store *store, Ui *ui);
void keeping_work(RequestJob *job);
void keeping_finish(RequestJob *job, Store *store, Ui *ui);

#endif
