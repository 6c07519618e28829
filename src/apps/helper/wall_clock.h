/* The machine's time and time zone. */
#ifndef APPS_HELPER_WALL_CLOCK_H
#define APPS_HELPER_WALL_CLOCK_H

#include "platform/posix/helper_protocol.h"

void wall_clock_describe(HelperFacts *facts);

/* Until the machine restarts. */
void wall_clock_mark_as_set(void);

/* Check a time or a zone with these before setting it. */
bool wall_clock_allows_time(int64_t seconds);
bool wall_clock_allows_zone(const char *name);

/* -1 if there is none, or with the cause logged. */
int wall_clock_open_chip(void);

JobResult wall_clock_set_time(int chip, int64_t seconds);
JobResult wall_clock_set_zone(const char *name);

#endif
