/* How far the first-start guide has come, as the value of a setting. */
#ifndef SETTINGS_GUIDE_STEP_H
#define SETTINGS_GUIDE_STEP_H

#include "settings/setting_types.h"

/* In order. Touch comes first, since no other step can be answered on a panel that is turned. */
typedef enum {
    GUIDE_OFF,
    GUIDE_TOUCH,
    GUIDE_UP,
    GUIDE_LANGUAGE,
    GUIDE_LAYOUT,
    GUIDE_CLOCK,
    GUIDE_PIN,
    GUIDE_BACKUP,
    GUIDE_NAME,
    GUIDE_HOURS,
    GUIDE_DONE, /* is stored as GUIDE_OFF */
    GUIDE_STEPS
} GuideStep;

extern const ValueKind VALUE_GUIDE;

const char *guide_step_name(GuideStep step);

#endif
