/* The kernel's files of one number each. */
#ifndef APPS_HELPER_SYSFS_H
#define APPS_HELPER_SYSFS_H

#include <stdbool.h>
#include <stdint.h>

/* 0 if it cannot be read. */
int64_t sysfs_read(const char *folder, const char *name);

/* For writing; -1, with the cause logged, on failure. */
int sysfs_open(const char *folder, const char *name);

/* False, with the cause logged, on failure. `what` is for the log. */
bool sysfs_put(int file, const char *what, int64_t number);
bool sysfs_write(const char *folder, const char *name, int64_t number);

#endif
