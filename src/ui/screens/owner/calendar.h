/* Picking a day, or a run of days, from a month at a time. */
#ifndef UI_SCREENS_OWNER_CALENDAR_H
#define UI_SCREENS_OWNER_CALENDAR_H

#include "ui/widgets/button.h"

enum {
    ACTION_CALENDAR_DAY = ACTION_OWN + 30, /* clear of the page's own */
    ACTION_CALENDAR_TURN,                  /* months */
    ACTION_CALENDAR_YEARLY,
    ACTION_CALENDAR_CANCEL, /* these two are for the page to act on */
    ACTION_CALENDAR_DONE,
};

typedef struct {
    int today;
    int months_ahead;
    int ends_picked; /* 0, 1 or 2 */
    int first, last; /* days */
    bool is_yearly;
} Calendar;

void calendar_act(Calendar *calendar, Action action);
DateRange calendar_range(const Calendar *calendar);

/* It fills the screen. The days in `marked` get a dot. */
void calendar_draw(const View *view, const Calendar *calendar, const Dates *marked);

#endif
