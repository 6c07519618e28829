/* Telling systemd that we are ready and alive, as sd_notify(3) and sd_watchdog_enabled(3)
 * describe. Outside systemd it does nothing. */
#ifndef PLATFORM_POSIX_SUPERVISOR_H
#define PLATFORM_POSIX_SUPERVISOR_H

#include <stdint.h>

void supervisor_tell(const char *message);

/* How often to tell it "WATCHDOG=1", in milliseconds; 0 if it does not ask. */
int64_t supervisor_heartbeat_interval(void);

#endif
