/* Reading the settings file and --set. Each fault is logged with its place and what is allowed,
 * and leaves that setting at its default. Both return how many faults there were. */
#ifndef APPS_KIOSK_CONFIG_FILE_H
#define APPS_KIOSK_CONFIG_FILE_H

#include "settings/settings.h"

#define CONFIG_DEFAULT_PATH "/etc/checkers-kiosk.conf"

/* With no path, the default file, which may be missing. */
int config_read_file(const char *path, Settings *settings);

/* "KEY=VALUE". */
int config_read_flag(const char *assignment, Settings *settings);

#endif
