/* The work of the requests for the logo, the club's games and the exports. */
#ifndef APPS_KIOSK_STICK_REQUESTS_H
#define APPS_KIOSK_STICK_REQUESTS_H

#include "apps/kiosk/request_job.h"

void request_read_logo(RequestJob *job);
void request_keep_logo(RequestJob *job);
void request_read_club(RequestJob *job);
void request_keep_club(RequestJob *job);
void request_save_counts(RequestJob *job);
void request_save_games(RequestJob *job);

#endif
