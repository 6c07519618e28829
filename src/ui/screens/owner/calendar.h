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
    int earliest, latest; /* days of the past that may be picked; 0 to pick from today on */
    int months_ahead;
    int ends_picked; /* 0, 1 or 2 */
    int first, last; /* days */
    bool is_yearly;
} Calendar;

/* It opens at the month of `shown`. */
Calendar calendar_of_past(int today, int earliest, int latest, int shown);

void calendar_act(Calendar *calendar, Action action);
DateRange calendar_range(const Calendar *calendar);

/* It fills the screen. The days in `marked` get a dot. */
void calendar_draw(const View *view, const Calendar *calendar, const Dates *marked);

#endif
