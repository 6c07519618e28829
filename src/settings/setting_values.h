/* Reading and writing each kind of setting. A reader is given lower-case text unless its kind is
 * free text, and leaves the value alone if it fails. */
#ifndef SETTINGS_SETTING_VALUES_H
#define SETTINGS_SETTING_VALUES_H

#include "settings/settings.h"

typedef struct {
    bool (*read)(const char *text, void *value);
    void (*write)(const void *value, SettingText *text);
    size_t size;
    const char *allowed;
} ValueKind;

extern const ValueKind VALUE_VENUE, VALUE_PATH, VALUE_LAYOUT, VALUE_ROTATION, VALUE_INCHES,
    VALUE_LANGUAGE, VALUE_LEVELS, VALUE_THINKING, VALUE_PLIES, VALUE_SECONDS, VALUE_SWITCH,
    VALUE_HOURS, VALUE_PIN;

#endif
