/* Settings changed on the owner's screen. The game may not write the settings file, so it stores
 * them apart, each with what the file said at the time. The later change wins: once the file says
 * something else, the override lapses. */
#ifndef STORAGE_OVERRIDES_H
#define STORAGE_OVERRIDES_H

#include "settings/settings.h"

enum { OVERRIDES_LARGEST = 65536 }; /* bytes */

/* What `chosen` has that differs from `file`. To be freed; NULL if memory is out. */
char *overrides_format(const Settings *chosen, const Settings *file);

/* Cuts `text` up, and applies it to `settings`, which hold the file's values. */
bool overrides_apply(char *text, Settings *settings, bool *any_lapsed, const char **problem);

#endif
