/* Reading the settings files and --set. Each fault is logged with its place and what is allowed.
 * Both readers return how many there were. */
#ifndef APPS_KIOSK_CONFIG_FILE_H
#define APPS_KIOSK_CONFIG_FILE_H

#include "settings/settings.h"

#define CONFIG_DEFAULT_PATH "/etc/checkers-kiosk.conf"

enum { CONFIG_LARGEST_FILE = 65536 }; /* bytes */

typedef struct {
    char file[256]; /* empty for a default; a longer name is cut */
    int line;
} Origin;

typedef struct {
    Settings values;
    Week week; /* the days that differ in a line like "hours = Mon-Fri 9-17" */
    Origin origins[SETTINGS_MAX];
    SettingSet in_doubt;        /* a fault hides what the files mean these to be */
    SettingSet file_is_missing; /* maybe only while an editor replaces it */
} Config;

/* Reads the file and then PATH.d's; with no path, the default file, which may be missing. A setting
 * with a fault keeps its value in `last`, or if that is NULL, what it was before the faulty file.
 */
int config_read_files(const char *path, const Config *last, Config *config);

/* "KEY=VALUE". */
int config_read_flag(const char *assignment, Config *config);

/* The values, with the week's hours on each day that has none of its own. */
Settings config_settings(const Config *config);

#endif
