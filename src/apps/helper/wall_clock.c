#include "apps/helper/wall_clock.h"

#include "apps/helper/sysfs.h"
#include "apps/helper/system.h"
#include "base/date.h"
#include "platform/posix/log.h"
#include "platform/posix/zones.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* No zone is further than this from UTC. */
enum { WIDEST_OFFSET = 15 * 3600 };

#define CLOCK_CHIP "sys/class/rtc/rtc0"
#define SET_MARK "clock-set"

static void describe_zone(HelperFacts *facts)
{
    static const char folder[] = "zoneinfo/";
    char target[PATH_MAX] = "";
    bool is_missing = readlink("etc/localtime", target, sizeof target - 1) < 0 && errno == ENOENT;
    const char *found = strstr(target, folder);
    const char *name = found ? found + strlen(folder) : "";
    snprintf(facts->zone, sizeof facts->zone, "%.*s", (int)sizeof facts->zone - 1,
             is_missing || strcmp(name, "Etc/UTC") == 0 ? "UTC" : name);
}

void wall_clock_mark_as_set(void)
{
    sysfs_write(RUNTIME_FOLDER, SET_MARK, 1);
}

/* The mark outlasts the network, which may go again, and is gone at the next start. A chip with no
 * battery starts from 1970, while systemd moves the clock on to when it last ran. */
void wall_clock_describe(HelperFacts *facts)
{
    if (system_clock_is_synchronised())
        wall_clock_mark_as_set();
    facts->clock_is_set = sysfs_read(RUNTIME_FOLDER, SET_MARK) == 1;
    int64_t chip = sysfs_read(CLOCK_CHIP, "since_epoch");
    facts->has_clock_chip = chip > 0 && imaxabs(chip - time(NULL)) < WIDEST_OFFSET;
    describe_zone(facts);
}

static int64_t start_of(int year)
{
    return (int64_t)day_of((Date){year, 1, 1}) * SECONDS_A_DAY;
}

/* As on a machine that also starts Windows. */
static bool chip_keeps_local_time(void)
{
    bool is_local = false;
    FILE *file = fopen("etc/adjtime", "re");
    for (char line[128]; file && fgets(line, sizeof line, file);)
        is_local |= strncmp(line, "LOCAL", strlen("LOCAL")) == 0;
    if (file)
        fclose(file);
    return is_local;
}

bool wall_clock_allows_time(int64_t seconds)
{
    return seconds >= start_of(EARLIEST_YEAR) - WIDEST_OFFSET &&
           seconds < start_of(LATEST_YEAR + 1) + WIDEST_OFFSET;
}

int wall_clock_open_chip(void)
{
    if (access(CLOCK_CHIP, F_OK) != 0)
        return -1;
    int chip = system_open_clock_chip();
    if (chip < 0)
        log_note("cannot open the clock chip: %s", strerror(errno));
    return chip;
}

JobResult wall_clock_set_time(int chip, int64_t seconds)
{
    if (system_clock_is_synchronised())
        return RESULT_NETWORK_TIME;
    if (!system_set_time(seconds)) {
        log_note("cannot set the clock: %s", strerror(errno));
        return RESULT_FAILED;
    }
    struct tm local = {0};
    if (chip_keeps_local_time())
        localtime_r(&(time_t){seconds}, &local);
    /* The clock is right regardless, and after a restart the chip shows that it is not. */
    if (chip >= 0 && !system_set_clock_chip(chip, seconds + local.tm_gmtoff))
        log_note("cannot set the clock chip: %s", strerror(errno));
    return RESULT_DONE;
}

bool wall_clock_allows_zone(const char *name)
{
    size_t count = 0;
    Zone *zones = zones_read(&count);
    bool is_listed = false;
    for (size_t i = 0; i < count; i++)
        is_listed |= strcmp(zones[i].name, name) == 0;
    free(zones);
    return is_listed;
}

JobResult wall_clock_set_zone(const char *name)
{
    if (system_set_zone(name))
        return RESULT_DONE;
    log_note("cannot set the time zone: %s", strerror(errno));
    return RESULT_FAILED;
}
