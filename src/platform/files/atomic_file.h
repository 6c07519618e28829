/* The one way in which a whole file is written. */
#ifndef PLATFORM_FILES_ATOMIC_FILE_H
#define PLATFORM_FILES_ATOMIC_FILE_H

#include <stdbool.h>
#include <stddef.h>

/* Writes PATH.new, syncs it, renames it and syncs the folder, so that a reader or a power cut finds
 * the old file or the whole new one. If `backup` is not NULL the old file is renamed to that, once
 * the new one is on the disk. False, with errno set, on failure. */
bool atomic_file_write(const char *path, const void *bytes, size_t size, const char *backup);

/* Removes the file, if it is there, and syncs the folder. False, with errno set, on failure. */
bool atomic_file_remove(const char *path);

/* Without this, a power cut can undo a change of the path's name. */
bool atomic_file_sync_folder_of(const char *path);

#endif
