#include "apps/helper/sysfs.h"

#include "platform/posix/log.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX];
} Path;

static Path path_of(const char *folder, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

int64_t sysfs_read(const char *folder, const char *name)
{
    char line[32];
    FILE *file = fopen(path_of(folder, name).text, "re");
    if (!file)
        return 0;
    int64_t number = fgets(line, sizeof line, file) ? strtoll(line, NULL, 10) : 0;
    fclose(file);
    return number;
}

int sysfs_open(const char *folder, const char *name)
{
    int file = open(path_of(folder, name).text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0)
        log_note("cannot open %s/%s: %s", folder, name, strerror(errno));
    return file;
}

bool sysfs_put(int file, const char *what, int64_t number)
{
    return dprintf(file, "%" PRId64 "\n", number) > 0 ||
           log_failure("cannot write %s: %s", what, strerror(errno));
}

bool sysfs_write(const char *folder, const char *name, int64_t number)
{
    int file = sysfs_open(folder, name);
    if (file < 0)
        return false;
    bool is_written = sysfs_put(file, name, number);
    close(file);
    return is_written;
}
