/* The kinds of setting. A field is an int, but for texts, which are arrays, and for hours and
 * dates. */
#ifndef SETTINGS_SETTING_VALUES_H
#define SETTINGS_SETTING_VALUES_H

#include "settings/setting_types.h"

extern const ValueKind VALUE_VENUE, VALUE_PATH, VALUE_LAYOUT, VALUE_ROTATION, VALUE_INCHES,
    VALUE_LANGUAGE, VALUE_VARIANT, VALUE_VARIANTS, VALUE_LEVELS, VALUE_THINKING, VALUE_PLIES,
    VALUE_SECONDS, VALUE_SWITCH, VALUE_HOURS, VALUE_DATES, VALUE_DEVICE, VALUE_PERCENT, VALUE_SLEEP,
    VALUE_PIN;

#endif
