/* The folder of the records, and the names in it. */
#ifndef RECORDS_FOLDER_H
#define RECORDS_FOLDER_H

#include "platform/posix/paths.h"

#include <stdbool.h>
#include <stdint.h>

#define RECORDS_FILE "records.db"

Path folder_path(const Path *folder, const char *name);
bool folder_has(const Path *folder, const char *name);

/* Numbered files are named as "snapshot-12.db", where "snapshot" is the stem. */
Path folder_numbered(const Path *folder, const char *stem, int number);

/* The highest number under `limit` that a file has; 0 if none has. */
int folder_number_before(const Path *folder, const char *stem, int limit);

/* A name that no file has, with a higher number than any. */
Path folder_next(const Path *folder, const char *stem);

enum { FOLDER_MISSING = -1, FOLDER_TAKEN = -2 };

/* Makes the folder first if `makes`. Returns a descriptor that holds the lock, or one of those
 * two. Only one game at a time may change a folder. */
int folder_lock(const Path *folder, bool makes);

/* INT64_MAX if it cannot be told. */
int64_t folder_free_bytes(const Path *folder);

/* While saves fail, an empty file says so, since even a full disk has room for that. The last
 * returns the time of the first failure by the clock on the wall, or 0. */
void folder_mark_failure(const Path *folder);
void folder_clear_failure(const Path *folder);
int64_t folder_failed_at(const Path *folder);

#endif
