/* The machine's time and time zone. */
#ifndef APPS_HELPER_WALL_CLOCK_H
#define APPS_HELPER_WALL_CLOCK_H

#include "platform/posix/helper_protocol.h"

void wall_clock_describe(HelperFacts *facts);
MachineResult wall_clock_set_time(int64_t seconds);
MachineResult wall_clock_set_zone(const char *name);

#endif
