#include "platform/files/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

static bool write_synced(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wbe");
    if (!file)
        return false;
    bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    int cause = errno;
    bool closed = fclose(file) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

bool atomic_file_sync_folder_of(const char *path)
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return false;
    bool synced = fsync(folder) == 0 || errno == EINVAL; /* not every file system can */
    int cause = errno;
    close(folder);
    errno = cause;
    return synced;
}

bool atomic_file_write(const char *path, const void *bytes, size_t size, const char *backup)
{
    char fresh[PATH_MAX];
    if (snprintf(fresh, sizeof fresh, "%s.new", path) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (write_synced(fresh, bytes, size) &&
        (!backup || rename(path, backup) == 0 || errno == ENOENT) && rename(fresh, path) == 0)
        return atomic_file_sync_folder_of(path);
    int cause = errno;
    unlink(fresh);
    errno = cause;
    return false;
}

bool atomic_file_remove(const char *path)
{
    return unlink(path) == 0 ? atomic_file_sync_folder_of(path) : errno == ENOENT;
}
