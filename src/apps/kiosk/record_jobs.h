/* The work of the requests that need only the records. */
#ifndef APPS_KIOSK_RECORD_JOBS_H
#define APPS_KIOSK_RECORD_JOBS_H

#include "apps/kiosk/running_job.h"

void run_read_page(RunningJob *job);
void run_read_game(RunningJob *job);
void run_read_usage(RunningJob *job);
void run_count_days(RunningJob *job);
void run_clear_days(RunningJob *job);
void run_delete_games(RunningJob *job);
void run_set_pin(RunningJob *job);

#endif
