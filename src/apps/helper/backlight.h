/* The light of a built-in panel. A monitor on a cable has none that the kernel can set. */
#ifndef APPS_HELPER_BACKLIGHT_H
#define APPS_HELPER_BACKLIGHT_H

#include "jobs/machine.h"

bool backlight_exists(void);
MachineResult backlight_set(int64_t percent);

#endif
