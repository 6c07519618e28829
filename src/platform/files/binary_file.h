/* Reading and writing whole files of bytes. Failures are logged with their cause. */
#ifndef PLATFORM_FILES_BINARY_FILE_H
#define PLATFORM_FILES_BINARY_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* To be freed; NULL on failure. A file of more than `limit` bytes is refused unread. */
uint8_t *binary_file_read(const char *path, size_t limit, size_t *size);

/* By way of atomic_file_write. */
bool binary_file_write(const char *path, const void *bytes, size_t size);

#endif
