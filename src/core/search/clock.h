/* The clock that deadlines are on: nanoseconds, and it never jumps. */
#ifndef CORE_SEARCH_CLOCK_H
#define CORE_SEARCH_CLOCK_H

#include <stdint.h>
#include <time.h>

static inline int64_t search_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

#endif
