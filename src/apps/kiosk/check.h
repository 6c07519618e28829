/* --check-config. */
#ifndef APPS_KIOSK_CHECK_H
#define APPS_KIOSK_CHECK_H

#include "apps/kiosk/options.h"

/* Prints the settings in force, and logs the faults and all that overrides the settings file. False
 * on any fault. */
bool check_settings(const Options *options);

#endif
