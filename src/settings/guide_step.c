#include "settings/guide_step.h"

#include "settings/setting_values.h"

#include <stdio.h>
#include <string.h>

const char *guide_step_name(GuideStep step)
{
    static const char *const NAMES[GUIDE_STEPS] = {
        [GUIDE_OFF] = "no",        [GUIDE_TOUCH] = "yes",
        [GUIDE_UP] = "rotate",     [GUIDE_LANGUAGE] = "language",
        [GUIDE_LAYOUT] = "layout", [GUIDE_CLOCK] = "clock",
        [GUIDE_PIN] = "pin",       [GUIDE_BACKUP] = "backup",
        [GUIDE_NAME] = "venue",    [GUIDE_HOURS] = "hours",
        [GUIDE_DONE] = "no"};
    return NAMES[step];
}

_Static_assert(GUIDE_OFF == false && GUIDE_TOUCH == true, "these two are read as a switch");

static bool read_step(const char *text, void *value)
{
    for (GuideStep step = GUIDE_UP; step < GUIDE_DONE; step++) {
        if (strcmp(text, guide_step_name(step)) == 0) {
            *(int *)value = (int)step;
            return true;
        }
    }
    return VALUE_SWITCH.read(text, value);
}

static void write_step(const void *value, SettingText *text)
{
    snprintf(text->text, sizeof text->text, "%s",
             guide_step_name((GuideStep)(*(const int *)value)));
}

const ValueKind VALUE_GUIDE = {read_step, write_step, sizeof(int), .allowed = "yes or no"};
