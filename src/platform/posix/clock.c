#include "platform/posix/clock.h"

#include <sys/random.h>
#include <sys/timerfd.h>
#include <time.h>

int64_t clock_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t clock_milliseconds(void)
{
    return clock_microseconds() / 1000;
}

int64_t clock_local_seconds(void)
{
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    return (int64_t)now + local.tm_gmtoff;
}

int64_t clock_utc_of(int64_t local_seconds)
{
    struct tm local = {0};
    gmtime_r(&(time_t){local_seconds}, &local);
    local.tm_isdst = -1;
    return mktime(&local);
}

int clock_watch_open(void)
{
    int watch = timerfd_create(CLOCK_REALTIME, TFD_CLOEXEC | TFD_NONBLOCK);
    clock_watch_renew(watch);
    return watch;
}

void clock_watch_renew(int watch)
{
    const struct itimerspec never = {.it_value.tv_sec = INT64_MAX};
    timerfd_settime(watch, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &never, NULL);
}

uint64_t clock_fresh_seed(void)
{
    uint32_t seed = 0;
    /* Early in a boot the kernel may have no entropy yet, and a game should not wait for it. */
    if (getrandom(&seed, sizeof seed, GRND_NONBLOCK) != sizeof seed)
        seed = (uint32_t)clock_microseconds();
    return seed >> 1;
}
