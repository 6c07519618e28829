/* The PIN before the owner's screen. */
#ifndef UI_EDITORS_PIN_H
#define UI_EDITORS_PIN_H

#include "settings/settings.h"
#include "ui/widgets/view.h"

typedef struct {
    char typed[PIN_MOST + 1];
    bool was_wrong;
    /* These two outlast the screen, or leaving it would reset the wait. */
    int wrong_tries;
    Millis locked_until;
} PinPad;

void pin_type(PinPad *pad, int digit, Millis now);
bool pin_enter(PinPad *pad, const char *pin, Millis now);
void pin_draw(const View *view, const PinPad *pad);

#endif
