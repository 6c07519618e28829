/* The owner's settings. Each is a field of Settings and a row of SETTINGS. */
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "draughts/rules.h"
#include "settings/setting_types.h"

#include <stdio.h>

Settings settings_defaults(void);

static inline bool offers_variant(const Settings *settings, DraughtsVariant variant)
{
    return settings->variants & 1 << variant || settings->variant == (int)variant;
}

/* As "name = value" lines. */
void settings_print(const Settings *settings, FILE *out);

/* A settings file that explains each setting, and leaves it at its default. */
void settings_print_sample(FILE *out);

/* Takes any letter case, and spaces or dashes for underscores. NULL if there is none. */
const Setting *setting_find(const char *name);

/* What may be given, in words. */
SettingText setting_allowed(const Setting *setting);

/* On a wrong value the setting goes back to its default, and the result is false. */
bool setting_parse(Settings *settings, const Setting *setting, const char *text);

/* Text that setting_parse reads back, unless the setting is a secret. */
SettingText setting_format(const Settings *settings, const Setting *setting);

/* The same, but a secret is spelled out. Only for the game's own records. */
SettingText setting_reveal(const Settings *settings, const Setting *setting);

/* Its field, whose type is that of its kind. */
const void *setting_value(const Settings *settings, const Setting *setting);

SettingSet setting_bit(const Setting *setting);

/* Whether only the settings files may change it. */
bool setting_is_locked(const Settings *settings, const Setting *setting);

/* Reads `text` as a week, such as "Mon-Fri 9-17", if the setting is the usual hours. The days that
 * differ from those go to `others`. */
bool setting_parse_week(Settings *settings, const Setting *setting, const char *text, Week *others);

void setting_copy(Settings *to, const Settings *from, const Setting *setting);
bool setting_equal(const Settings *a, const Settings *b, const Setting *setting);

#endif
