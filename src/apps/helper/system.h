/* The few things that only root can do. The tests link a pretended system in place of this one.
 * Everywhere else the helper names files from the folder that system_enter makes current. */
#ifndef APPS_HELPER_SYSTEM_H
#define APPS_HELPER_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

#define RUNTIME_FOLDER "run/checkers-kiosk-helper"
#define HELPER_USER "checkers-kiosk-helper"

/* All of these set errno when they fail. */
bool system_enter(void);

/* Becomes HELPER_USER for good, with no capability but, if asked, that to set the clock. */
bool system_give_up_root(bool keeps_clock);

/* Whether nothing has a hold on the disk or a part of it: no mount, swap, LVM or RAID. */
bool system_disk_is_free(const char *device);

/* The file system's top folder, or -1. It is in no tree, and closing the folder unmounts it.
 * Nothing that the kernel has cached of the device is used. */
int system_mount(const char *device, const char *type, const char *options, bool writable);

bool system_clock_is_synchronised(void);
bool system_set_time(int64_t seconds);
int system_open_clock_chip(void);
bool system_set_clock_chip(int chip, int64_t seconds);
bool system_set_zone(const char *zone);

#endif
