/* Replacing several files of one folder, so that a power cut leaves all the old or all the new. */
#ifndef PLATFORM_POSIX_FILE_BATCH_H
#define PLATFORM_POSIX_FILE_BATCH_H

#include "base/bytes.h"

#include <stdbool.h>

typedef struct {
    const char *name;
    Bytes bytes; /* none removes the file */
} BatchFile;

/* The files are written into FOLDER/batch.new, and count once that is renamed to FOLDER/batch. A
 * full disk therefore changes nothing. False, with errno set, on failure. */
bool file_batch_write(const char *folder, const BatchFile *files, int count);

/* Completes a batch that a power cut has interrupted. Call it before reading the files. */
bool file_batch_finish(const char *folder);

#endif
