/* The owner's PIN. Its setting holds the digits as a file gives them or the owner has just typed
 * them, or else the hash that was stored. An empty one is none. */
#ifndef SETTINGS_PIN_H
#define SETTINGS_PIN_H

#include "settings/setting_types.h"

/* What slows guessing, and outlasts a restart. */
typedef struct {
    int wrong_in_a_row;
    bool waits; /* the wait after the last of those has not been sat out */
} PinTries;

/* A PIN that also stands in a settings file gains nothing from a slow hash, and is compared at
 * each start. */
typedef enum { PIN_HASH_QUICK, PIN_HASH_SLOW } PinHashCost;

/* A hash, with a fresh salt, in place of digits. Anything else stays. False on failure. */
bool pin_hash(SettingText *pin, PinHashCost cost);

/* Whether it is a hash that this version could have made, and so takes a known time to try. */
bool pin_is_hash(const char *text);

/* Each may be digits or a hash. Two hashes are equal only if they are the same text. */
bool pin_equal(const char *a, const char *b);

/* One digit over and over, or a run such as 1234 or 9876. */
bool pin_is_trivial(const char *digits);

#endif
