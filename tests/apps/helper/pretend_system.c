/* Stands in for src/apps/helper/system.c, over the current folder. tests/support/helper.py lays
 * that out. A device is a folder, with what it is like in files beside it, as dev/sda1.type. */
#include "apps/helper/sysfs.h"
#include "apps/helper/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

static bool has(const char *device, const char *quality)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s.%s", device, quality);
    return access(path, F_OK) == 0;
}

bool system_enter(void)
{
    return access("pretended", F_OK) == 0;
}

/* What only root can do fails from then on. */
static bool is_root = true;
static bool may_set_clock = true;

bool system_give_up_root(bool keeps_clock)
{
    is_root = false;
    may_set_clock = keeps_clock;
    return access("no-user", F_OK) != 0;
}

bool system_disk_is_free(const char *device)
{
    return is_root && !has(device, "busy");
}

int system_mount(const char *device, const char *type, const char *options, bool writable)
{
    (void)options;
    (void)writable;
    errno = EINVAL;
    if (!is_root || !has(device, type))
        return -1;
    if (has(device, "full")) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){16, 16});
    }
    if (!has(device, "pulled"))
        return open(device, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    /* Nothing can be found or made in a folder that has been removed. */
    int gone = open("gone", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    rmdir("gone");
    unlink("sys/block/sda");
    return gone;
}

bool system_clock_is_synchronised(void)
{
    return access("synchronised", F_OK) == 0;
}

bool system_set_time(int64_t seconds)
{
    return may_set_clock && sysfs_write(".", "clock-offset", seconds - time(NULL));
}

int system_open_clock_chip(void)
{
    return is_root ? sysfs_open(".", "chip-was-set") : -1;
}

bool system_set_clock_chip(int chip, int64_t seconds)
{
    return may_set_clock && sysfs_put(chip, "the chip", seconds);
}

bool system_set_zone(const char *zone)
{
    char target[PATH_MAX];
    snprintf(target, sizeof target, "/usr/share/zoneinfo/%s", zone);
    return is_root && symlink(target, "etc/zone") == 0 && rename("etc/zone", "etc/localtime") == 0;
}
