#include "apps/helper/system.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/rtc.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/timex.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

bool system_enter(void)
{
    return chdir("/") == 0;
}

/* The kernel refuses O_EXCL on a disk that is claimed, from whichever mount namespace. */
bool system_disk_is_free(const char *device)
{
    int disk = open(device, O_RDONLY | O_EXCL | O_CLOEXEC);
    return disk >= 0 && close(disk) == 0;
}

int system_mount(const char *device, const char *type, const char *options, bool writable)
{
    static const char place[] = RUNTIME_FOLDER "/stick";
    unsigned long flags = MS_NOSUID | MS_NODEV | MS_NOEXEC | MS_NOATIME | MS_SILENT;
    if ((mkdir(place, 0700) != 0 && errno != EEXIST) ||
        mount(device, place, type, writable ? flags : flags | MS_RDONLY, options) != 0)
        return -1;
    int folder = open(place, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int cause = errno;
    umount2(place, MNT_DETACH);
    errno = cause;
    return folder;
}

/* As systemd judges it: the kernel's estimate of the error is 16 seconds until a server is heard.
 */
bool system_clock_is_synchronised(void)
{
    struct timex state = {0};
    return adjtimex(&state) >= 0 && state.maxerror < 16000000;
}

/* timedatectl would refuse while network time is switched on, even with no network. */
bool system_set_time(int64_t seconds)
{
    return clock_settime(CLOCK_REALTIME, &(struct timespec){.tv_sec = seconds}) == 0;
}

bool system_set_clock_chip(int64_t seconds)
{
    struct tm t;
    gmtime_r(&(time_t){seconds}, &t);
    struct rtc_time value = {t.tm_sec,  t.tm_min,  t.tm_hour, t.tm_mday, t.tm_mon,
                             t.tm_year, t.tm_wday, t.tm_yday, 0};
    int chip = open("dev/rtc0", O_RDONLY | O_CLOEXEC);
    if (chip < 0)
        return false;
    bool is_set = ioctl(chip, RTC_SET_TIME, &value) == 0;
    int cause = errno;
    close(chip);
    errno = cause;
    return is_set;
}

/* By way of systemd, so that the helper need not be able to write in /etc. */
bool system_set_zone(const char *zone)
{
    char program[] = "/usr/bin/timedatectl";
    char command[] = "set-timezone";
    char name[256];
    snprintf(name, sizeof name, "%s", zone);
    pid_t child = 0;
    int status = 0;
    errno = posix_spawn(&child, program, NULL, NULL, (char *[]){program, command, name, NULL},
                        (char *[]){NULL});
    if (errno || waitpid(child, &status, 0) < 0)
        return false;
    errno = EIO;
    return status == 0;
}
