#include "apps/helper/sysfs.h"

#include "platform/posix/log.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static FILE *open_in(const char *folder, const char *name, const char *mode)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return fopen(path, mode);
}

int64_t sysfs_read(const char *folder, const char *name)
{
    char line[32];
    FILE *file = open_in(folder, name, "re");
    if (!file)
        return 0;
    int64_t number = fgets(line, sizeof line, file) ? strtoll(line, NULL, 10) : 0;
    fclose(file);
    return number;
}

bool sysfs_write(const char *folder, const char *name, int64_t number)
{
    FILE *file = open_in(folder, name, "we");
    if (file)
        fprintf(file, "%" PRId64 "\n", number);
    return (file && fclose(file) == 0) ||
           log_failure("cannot write %s/%s: %s", folder, name, strerror(errno));
}
