/* The work of the requests for the logo, the club's games and the exports. */
#ifndef APPS_KIOSK_STICK_JOBS_H
#define APPS_KIOSK_STICK_JOBS_H

#include "apps/kiosk/running_job.h"

void run_read_logo(RunningJob *job);
void run_keep_logo(RunningJob *job);
void run_read_club(RunningJob *job);
void run_keep_club(RunningJob *job);
void run_save_counts(RunningJob *job);
void run_save_games(RunningJob *job);

#endif
