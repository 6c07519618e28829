/* Preloaded into the game, it shows the time and the zone that the pretended system has set. */
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's is reserved */
time_t time(time_t *result)
{
    char path[PATH_MAX];
    char offset[32] = "0";
    snprintf(path, sizeof path, "%s/clock-offset", getenv("PRETEND_MACHINE"));
    FILE *file = fopen(path, "re");
    if (file) {
        fgets(offset, sizeof offset, file);
        fclose(file);
    }
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    now.tv_sec += strtol(offset, NULL, 10);
    if (result)
        *result = now.tv_sec;
    return now.tv_sec;
}

/* As with /etc/localtime, a new zone counts only once this is called. */
void tzset(void)
{
    char path[PATH_MAX];
    char zone[PATH_MAX] = "";
    snprintf(path, sizeof path, "%s/etc/localtime", getenv("PRETEND_MACHINE"));
    if (readlink(path, zone, sizeof zone - 1) > 0)
        setenv("TZ", zone, 1);
    ((void (*)(void))dlsym(RTLD_NEXT, "tzset"))();
}
