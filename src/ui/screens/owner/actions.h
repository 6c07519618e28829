/* What the owner's controls do. */
#ifndef UI_SCREENS_OWNER_ACTIONS_H
#define UI_SCREENS_OWNER_ACTIONS_H

#include "ui/widgets/actions.h"

enum {
    ACTION_PIN_DIGIT = ACTION_OWN,
    ACTION_PIN_ENTER,
    ACTION_OWNER_PAGE,
    ACTION_OWNER_GROUP, /* a SettingGroup */
    ACTION_OWNER_CLEAN,
    /* These change the setting whose dialog is open. */
    ACTION_OWNER_CHOOSE, /* which of the tile's values */
    ACTION_OWNER_TOGGLE, /* a level or a rule set */
    ACTION_HOURS_PRESET,
    ACTION_HOURS_SELECT, /* which of the day's times */
    ACTION_HOURS_MOVE,   /* minutes */
    ACTION_HOURS_BREAK,
    /* The keyboard */
    ACTION_KEY_OPEN,   /* a row of SETTINGS */
    ACTION_KEY_LETTER, /* its place in the alphabet, in bytes */
    ACTION_KEY_SPACE,
    ACTION_KEY_ERASE,
    ACTION_KEY_SHIFT,
    ACTION_KEY_PAGE,
    ACTION_KEY_DONE,
};

#endif
