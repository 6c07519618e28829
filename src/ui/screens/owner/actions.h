/* What the owner's controls do. */
#ifndef UI_SCREENS_OWNER_ACTIONS_H
#define UI_SCREENS_OWNER_ACTIONS_H

#include "ui/widgets/actions.h"

enum {
    ACTION_PIN_DIGIT = ACTION_OWN,
    ACTION_PIN_ENTER,
    ACTION_OWNER_PAGE,
    ACTION_OWNER_CHOOSE, /* which of the open tile's values */
};

#endif
