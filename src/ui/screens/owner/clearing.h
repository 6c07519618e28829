/* Clearing a run of days: choosing them, seeing what they hold, and the answer. */
#ifndef UI_SCREENS_OWNER_CLEARING_H
#define UI_SCREENS_OWNER_CLEARING_H

#include "ui/screens/owner/calendar.h"
#include "ui/state/context.h"

typedef enum {
    CLEARING_NONE,
    CLEARING_CHOOSES,
    CLEARING_ASKS,
    CLEARING_DONE,
    CLEARING_FAILED
} ClearingStep;

typedef struct {
    ClearingStep step;
    Calendar calendar;
    uint32_t request; /* that it waits for, or 0 */
    GameTotals totals;
} Clearing;

/* The calendar opens at the month of that day. */
Clearing clearing_open(const Venue *venue, int day);
void clearing_act(Clearing *clearing, Context *context, Action action);
void clearing_hear(Clearing *clearing, const JobReply *reply);

/* It fills the screen. */
void clearing_draw(const View *view, const Clearing *clearing);

#endif
