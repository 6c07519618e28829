/* What the editors' controls do. The screen that shows an editor hands these to it. */
#ifndef UI_EDITORS_ACTIONS_H
#define UI_EDITORS_ACTIONS_H

#include "ui/widgets/actions.h"

enum {
    ACTION_PIN_DIGIT = ACTION_OWN + 50, /* clear of the screen's own */
    ACTION_PIN_ENTER,
    ACTION_PIN_ERASE,
    ACTION_HOURS_PRESET,
    ACTION_HOURS_SELECT, /* which of the day's times */
    ACTION_HOURS_MOVE,   /* minutes */
    ACTION_HOURS_BREAK,
    ACTION_CLOCK_FIELD, /* a ClockField */
    ACTION_CLOCK_STEP,
    ACTION_CLOCK_SET,
    ACTION_CLOCK_ZONES,
    ACTION_ZONE_RANGE,
    ACTION_ZONE_BACK,
    ACTION_KEY_LETTER, /* its place in the alphabet, in bytes */
    ACTION_KEY_SPACE,
    ACTION_KEY_ERASE,
    ACTION_KEY_SHIFT,
    ACTION_KEY_PAGE,
    ACTION_KEY_CANCEL, /* these two are for the screen to act on */
    ACTION_KEY_DONE,
};

#endif
