/* Settings changed on the owner's screen. The game may not write the settings file, so it stores
 * them apart, each with what the file said at the time. The later change wins: once the file says
 * something else, the override lapses. */
#ifndef STORAGE_OVERRIDES_H
#define STORAGE_OVERRIDES_H

#include "settings/settings.h"

enum { OVERRIDES_LARGEST = 65536 }; /* bytes */

/* Start with `{0}`. Only the fields of `changed` settings mean anything. */
typedef struct {
    SettingSet changed;
    SettingSet unanchored; /* changed while the file's value was in doubt */
    Settings chosen, in_file;
} Overrides;

/* To be freed; NULL if memory is out. */
char *overrides_format(const Overrides *overrides);

/* Cuts `text` up. Leaves `overrides` alone if it fails. */
bool overrides_parse(char *text, Overrides *overrides, const char **problem);

/* Notes the setting's value in `chosen`. If the file has the same, there is nothing to override,
 * unless what the file means is `in_doubt`. */
void overrides_choose(Overrides *overrides, const Setting *setting, const Settings *chosen,
                      const Settings *file, SettingSet in_doubt);

/* Drops those that the file has changed since, unless they are locked or in doubt. True if there is
 * now something new to store. */
bool overrides_follow(Overrides *overrides, const Settings *file, SettingSet in_doubt);

/* All but those that `settings` lock. */
void overrides_apply(const Overrides *overrides, Settings *settings);

#endif
