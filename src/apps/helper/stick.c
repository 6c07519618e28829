#include "apps/helper/stick.h"

#include "apps/helper/sysfs.h"
#include "apps/helper/system.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

/* Reading fails a moment before the kernel has taken the disk out of sysfs. */
enum { POLLS_AFTER_FAILURE = 10, NANOSECONDS_A_POLL = 100000000 };

/* What sticks are sold with. Neither has links, devices or owners. The files get the group
 * of whoever mounts them, which the helper keeps when it gives up root. */
static const struct {
    const char *type, *options;
} FORMATS[] = {{"vfat", "utf8,shortname=mixed,umask=007"}, {"exfat", "iocharset=utf8,umask=007"}};

typedef struct {
    char path[NAME_MAX + sizeof "dev/"];
} Device;

static Device device_of(const char *place)
{
    Device device;
    snprintf(device.path, sizeof device.path, "dev/%s", strrchr(place, '/') + 1);
    return device;
}

/* The system's own disk is never free, also where it is a stick. An empty card reader has no size.
 */
static bool is_stick(const char *place)
{
    char link[PATH_MAX] = "";
    return readlink(place, link, sizeof link - 1) > 0 && strstr(link, "/usb") &&
           sysfs_read(place, "size") > 0 && system_disk_is_free(device_of(place).path);
}

static JobResult find(Stick *stick)
{
    glob_t disks;
    int count = 0;
    glob("sys/block/sd*", 0, NULL, &disks);
    for (size_t i = 0; i < disks.gl_pathc; i++)
        if (is_stick(disks.gl_pathv[i]) && ++count == 1)
            snprintf(stick->place, sizeof stick->place, "%s", disks.gl_pathv[i]);
    globfree(&disks);
    if (count == 0)
        return RESULT_NO_STICK;
    return count == 1 ? RESULT_DONE : RESULT_SEVERAL_STICKS;
}

/* A Mac puts a small boot partition first, and some sticks have no partitions. */
static Device largest_partition(const Stick *stick)
{
    char pattern[PATH_MAX + sizeof "/sd*"];
    snprintf(pattern, sizeof pattern, "%s/sd*", stick->place);
    glob_t partitions;
    glob(pattern, 0, NULL, &partitions);
    Device largest = device_of(stick->place);
    int64_t largest_size = 0;
    for (size_t i = 0; i < partitions.gl_pathc; i++) {
        int64_t size = sysfs_read(partitions.gl_pathv[i], "size");
        if (size > largest_size) {
            largest = device_of(partitions.gl_pathv[i]);
            largest_size = size;
        }
    }
    globfree(&partitions);
    return largest;
}

JobResult stick_failure(const char *doing)
{
    int cause = errno;
    log_note("cannot %s the stick: %s", doing, strerror(cause));
    switch (cause) {
    case ENOSPC:
    case EFBIG:
        return RESULT_FULL;
    case EEXIST:
        return RESULT_FILE_EXISTS;
    case EROFS:
        return RESULT_READ_ONLY;
    case ENOMEM:
    case EPERM:
        return RESULT_FAILED;
    default:
        return RESULT_UNREADABLE;
    }
}

JobResult stick_open(Stick *stick, bool writable)
{
    *stick = (Stick){.writable = writable, .folder = -1};
    stick->lock = open(RUNTIME_FOLDER, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (stick->lock < 0 || flock(stick->lock, LOCK_EX) != 0) {
        log_note("cannot lock /%s: %s", RUNTIME_FOLDER, strerror(errno));
        return RESULT_FAILED;
    }
    JobResult found = find(stick);
    if (found != RESULT_DONE)
        return found;
    if (writable && sysfs_read(stick->place, "ro"))
        return RESULT_READ_ONLY;
    Device device = largest_partition(stick);
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS && stick->folder < 0; i++)
        stick->folder = system_mount(device.path, FORMATS[i].type, FORMATS[i].options, writable);
    return stick->folder >= 0 ? RESULT_DONE : stick_failure("mount");
}

static bool is_gone(const Stick *stick, int polls)
{
    while (sysfs_read(stick->place, "size") > 0) {
        if (polls-- == 0)
            return false;
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_A_POLL}, NULL);
    }
    return true;
}

/* A stick that goes in mid-listing just seems to have fewer files. One that has synced is safe. */
JobResult stick_close(Stick *stick, JobResult result)
{
    bool was_mounted = stick->folder >= 0;
    if (was_mounted)
        close(stick->folder);
    if (stick->lock >= 0)
        close(stick->lock);
    bool has_failed = result == RESULT_UNREADABLE || (was_mounted && result == RESULT_READ_ONLY);
    if (*stick->place && !(stick->writable && result == RESULT_DONE) &&
        is_gone(stick, has_failed ? POLLS_AFTER_FAILURE : 0))
        return RESULT_PULLED_OUT;
    return result;
}
