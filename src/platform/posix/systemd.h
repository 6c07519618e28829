/* Telling systemd that we are ready and alive, as sd_notify(3) and sd_watchdog_enabled(3)
 * describe. Outside systemd it does nothing. */
#ifndef PLATFORM_POSIX_SYSTEMD_H
#define PLATFORM_POSIX_SYSTEMD_H

#include <stdint.h>

void systemd_notify(const char *message);

/* How often to tell it "WATCHDOG=1", in milliseconds; 0 if it does not ask. */
int64_t systemd_watchdog_interval(void);

#endif
