/* The time. */
#ifndef PLATFORM_POSIX_CLOCK_H
#define PLATFORM_POSIX_CLOCK_H

#include <stdint.h>

/* These never jump. */
int64_t clock_microseconds(void);
int64_t clock_milliseconds(void);

/* Seconds since 1970 by the clock on the wall, in the local zone. It may jump either way. */
int64_t clock_local_seconds(void);

/* The reverse, in UTC. An hour that summer time skips or repeats gives one of its neighbours. */
int64_t clock_utc_of(int64_t local_seconds);

/* A descriptor that turns readable when the wall clock is set, until it is renewed; or -1. */
int clock_watch_open(void);
void clock_watch_renew(int watch);

/* For when the user names no seed; short enough to be typed in again. */
uint64_t clock_fresh_seed(void);

#endif
