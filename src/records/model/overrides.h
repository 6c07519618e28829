/* Settings changed on the owner's screen. The game may not write the settings file, so it stores
 * them apart, each with what the file said at the time. The later change wins: once the file says
 * something else, the override lapses. */
#ifndef STORAGE_OVERRIDES_H
#define STORAGE_OVERRIDES_H

#include "settings/settings.h"

/* Start with `{0}`. Only the fields of `changed` settings mean anything. */
typedef struct {
    SettingSet changed;
    SettingSet unanchored; /* changed while the file's value was in doubt */
    Settings chosen, in_file;
} Overrides;

/* One setting's override as text, to be stored. */
typedef struct {
    const Setting *setting;
    bool is_changed, is_anchored;
    SettingText chosen, in_file;
} OverrideRow;

OverrideRow overrides_row(const Overrides *overrides, const Setting *setting);

/* The reverse. `in_file` is NULL if it was in doubt. False if this version cannot use it. */
bool overrides_add(Overrides *overrides, const char *name, const char *chosen, const char *in_file);
bool overrides_equal(const Overrides *a, const Overrides *b);
void overrides_copy(Overrides *to, const Overrides *from, SettingSet which);

/* Notes the setting's value in `chosen`. If the file has the same, there is nothing to override,
 * unless what the file means is `in_doubt`. */
void overrides_choose(Overrides *overrides, const Setting *setting, const Settings *chosen,
                      const Settings *file, SettingSet in_doubt);

/* Drops those that the file has changed since, unless they are locked or in doubt. Returns those
 * that must be stored anew. */
SettingSet overrides_follow(Overrides *overrides, const Settings *file, SettingSet in_doubt);

/* All but those that `settings` lock. */
void overrides_apply(const Overrides *overrides, Settings *settings);

#endif
