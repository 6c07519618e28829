#include "settings/hours.h"

enum { FIRST_WEEKDAY = 3 /* day 0 was a Thursday */, SMALL_HOURS_END = 6 * 60 };
static const Span COMMON_DAY = {9 * 60, 21 * 60};

bool hours_are_all_day(const DayHours *hours)
{
    return hours->count == 1 && hours->spans[0].opens == 0 &&
           hours->spans[0].closes == MINUTES_A_DAY;
}

static const DayHours *hours_on(const Hours *hours, int day)
{
    static const DayHours always = {true, 1, {{0, MINUTES_A_DAY}}};
    static const DayHours closed = {.given = true};
    if (dates_hold(&hours->closed, day))
        return &closed;
    const DayHours *own = &hours->days[((day + FIRST_WEEKDAY) % WEEKDAYS + WEEKDAYS) % WEEKDAYS];
    if (own->given)
        return own;
    return hours->usual.given ? &hours->usual : &always;
}

static bool spans_hold(const DayHours *hours, int minute)
{
    for (int i = 0; i < hours->count; i++)
        if (hours->spans[i].opens <= minute && minute < hours->spans[i].closes)
            return true;
    return false;
}

bool hours_are_open(const Hours *hours, int day, int minute)
{
    return spans_hold(hours_on(hours, day), minute) ||
           spans_hold(hours_on(hours, day - 1), minute + MINUTES_A_DAY);
}

bool hours_ever_close(const Hours *hours)
{
    for (int day = 0; day < WEEKDAYS; day++)
        if (!hours_are_all_day(hours_on(hours, day)))
            return true;
    return hours->closed.count > 0;
}

bool hours_differ_by_day(const Hours *hours)
{
    for (int day = 0; day < WEEKDAYS; day++)
        if (hours->days[day].given)
            return true;
    return false;
}

/* The day with new ends, and the breaks that lie between them. */
static DayHours with_ends(const DayHours *hours, Span ends)
{
    DayHours result = {true, 1, {ends}};
    for (int i = 1; i < hours->count; i++) {
        Span *last = &result.spans[result.count - 1];
        int stops = hours->spans[i - 1].closes;
        int resumes = hours->spans[i].opens;
        if (last->opens < stops && stops < resumes && resumes < ends.closes) {
            last->closes = stops;
            result.spans[result.count++] = (Span){resumes, ends.closes};
        }
    }
    return result;
}

static Span ends_of(const DayHours *hours)
{
    if (hours->count == 0 || hours_are_all_day(hours))
        return COMMON_DAY;
    return (Span){hours->spans[0].opens, hours->spans[hours->count - 1].closes};
}

static bool is_part_of_a_day(Span span)
{
    return span.opens < span.closes && span.closes - span.opens < MINUTES_A_DAY;
}

DayHours hours_opening_at(const DayHours *hours, int minute)
{
    Span ends = {minute, ends_of(hours).closes};
    if (!is_part_of_a_day(ends))
        ends.closes = minute < COMMON_DAY.closes ? COMMON_DAY.closes : MINUTES_A_DAY;
    return with_ends(hours, ends);
}

DayHours hours_closing_at(const DayHours *hours, int minute)
{
    Span ends = {ends_of(hours).opens, minute < SMALL_HOURS_END ? minute + MINUTES_A_DAY : minute};
    if (!is_part_of_a_day(ends))
        ends.opens = ends.closes > COMMON_DAY.opens ? COMMON_DAY.opens : 0;
    return with_ends(hours, ends);
}
