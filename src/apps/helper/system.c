#include "apps/helper/system.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/rtc.h>
#include <pwd.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/timex.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

bool system_enter(void)
{
    return chdir("/") == 0;
}

/* User 0 owns the disks and sysfs even with no capability. The unit has set the group. */
bool system_give_up_root(bool keeps_clock)
{
    const struct passwd *user = getpwnam(HELPER_USER);
    errno = ENOENT;
    if (!user)
        return false;
    uint32_t kept = keeps_clock ? CAP_TO_MASK(CAP_SYS_TIME) : 0;
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {
        {.effective = kept, .permitted = kept}};
    return prctl(PR_SET_KEEPCAPS, (unsigned long)keeps_clock) == 0 &&
           setresuid(user->pw_uid, user->pw_uid, user->pw_uid) == 0 &&
           syscall(SYS_capset, &header, sets) == 0;
}

/* The kernel refuses O_EXCL on a disk that is claimed, from whichever mount namespace. */
bool system_disk_is_free(const char *device)
{
    int disk = open(device, O_RDONLY | O_EXCL | O_CLOEXEC);
    return disk >= 0 && close(disk) == 0;
}

/* A file's pages go with each unmount, but folders and the FAT stay for as long as any program has
 * the device open. */
static bool forget_cache(const char *device)
{
    int disk = open(device, O_RDONLY | O_CLOEXEC);
    if (disk < 0)
        return false;
    bool is_forgotten = ioctl(disk, BLKFLSBUF) == 0;
    int cause = errno;
    close(disk);
    errno = cause;
    return is_forgotten;
}

/* Any folder will do for the moment, since the unit's mounts are its own. */
int system_mount(const char *device, const char *type, const char *options, bool writable)
{
    static const char place[] = RUNTIME_FOLDER;
    unsigned long flags = MS_NOSUID | MS_NODEV | MS_NOEXEC | MS_NOATIME | MS_SILENT;
    if (!forget_cache(device) ||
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

int system_open_clock_chip(void)
{
    return open("dev/rtc0", O_RDONLY | O_CLOEXEC);
}

bool system_set_clock_chip(int chip, int64_t seconds)
{
    struct tm t;
    gmtime_r(&(time_t){seconds}, &t);
    struct rtc_time value = {t.tm_sec,  t.tm_min,  t.tm_hour, t.tm_mday, t.tm_mon,
                             t.tm_year, t.tm_wday, t.tm_yday, 0};
    return ioctl(chip, RTC_SET_TIME, &value) == 0;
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
