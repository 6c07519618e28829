/* The PIN before the owner's screen, and choosing a new one. */
#ifndef UI_EDITORS_PIN_H
#define UI_EDITORS_PIN_H

#include "settings/settings.h"
#include "ui/widgets/button.h"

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

/* Start it zeroed. */
typedef struct {
    char typed[PIN_MOST + 1];
    char first[PIN_MOST + 1]; /* empty until it has been entered once */
    bool differed;
} NewPin;

/* True once `typed` has been entered twice. */
bool new_pin_act(NewPin *pin, Action action);

/* The two buttons give their places to Delete and Next once there are digits. `skip` may be NULL.
 */
void new_pin_draw(const View *view, const NewPin *pin, const Button *way_out, const Button *skip);

#endif
