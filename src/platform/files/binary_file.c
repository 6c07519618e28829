#include "platform/files/binary_file.h"

#include "platform/files/atomic_file.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

uint8_t *binary_file_read(const char *path, size_t limit, size_t *size)
{
    struct stat status;
    if (stat(path, &status) == 0 &&
        (!S_ISREG(status.st_mode) || (uint64_t)status.st_size > limit)) {
        log_note("cannot read %s: it must be a plain file of at most %zu bytes", path, limit);
        return NULL;
    }
    FILE *file = fopen(path, "rbe");
    uint8_t *bytes = file ? malloc((size_t)status.st_size + 1) : NULL;
    *size = bytes ? fread(bytes, 1, (size_t)status.st_size, file) : 0;
    if (!bytes || ferror(file)) {
        log_note("cannot read %s: %s", path, strerror(errno));
        free(bytes);
        bytes = NULL;
    }
    if (file)
        fclose(file);
    return bytes;
}

bool binary_file_write(const char *path, const void *bytes, size_t size)
{
    return atomic_file_write(path, bytes, size, NULL) ||
           log_failure("cannot write %s: %s", path, strerror(errno));
}
