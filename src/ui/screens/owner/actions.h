/* What the owner's controls do. */
#ifndef UI_SCREENS_OWNER_ACTIONS_H
#define UI_SCREENS_OWNER_ACTIONS_H

#include "ui/editors/actions.h"

enum {
    ACTION_OWNER_PAGE = ACTION_OWN, /* a row of OWNER_PAGES */
    ACTION_OWNER_GROUP,             /* a SettingGroup */
    ACTION_KEY_OPEN,                /* a row of SETTINGS */
    /* These change the setting whose dialog is open. */
    ACTION_OWNER_CHOOSE, /* which of the tile's values */
    ACTION_OWNER_TOGGLE, /* a level or a rule set */
};

#endif
