/* The work of the requests that need only the records. */
#ifndef APPS_KIOSK_RECORD_REQUESTS_H
#define APPS_KIOSK_RECORD_REQUESTS_H

#include "apps/kiosk/request_job.h"

void request_read_page(RequestJob *job);
void request_read_game(RequestJob *job);
void request_read_usage(RequestJob *job);
void request_count_days(RequestJob *job);
void request_clear_days(RequestJob *job);
void request_delete_games(RequestJob *job);
void request_set_pin(RequestJob *job);

#endif
