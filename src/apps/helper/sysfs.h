/* The kernel's files of one number each. */
#ifndef APPS_HELPER_SYSFS_H
#define APPS_HELPER_SYSFS_H

#include <stdbool.h>
#include <stdint.h>

/* 0 if it cannot be read. */
int64_t sysfs_read(const char *folder, const char *name);

/* False, with the cause logged, on failure. */
bool sysfs_write(const char *folder, const char *name, int64_t number);

#endif
