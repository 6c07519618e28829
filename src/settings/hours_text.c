/* Opening hours as people write them. */
#include "settings/hours.h"

#include "base/utf8.h"
#include "settings/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOON = MINUTES_A_DAY / 2, DAWN = 6 * 60, BREAKFAST = 8 * 60, ONE_PM = NOON + 60 };

static const char SPAN_OPENERS[] = "from|von|dalle|das|de|с";

typedef enum {
    STYLE_PLAIN, /* as written, it could be before or after noon */
    STYLE_24_HOUR,
    STYLE_AM,
    STYLE_PM,
} Style;

typedef struct {
    int minute;
    Style style;
    bool has_minutes;
} ClockTime;

/* What the rest of the line says about a span. */
typedef struct {
    const Span *before; /* NULL for the first */
    bool uses_24_hours;
    bool alone;
} SpanContext;

static bool read_time(const char **at, ClockTime *time)
{
    bool noon = scan_word(at, "noon|midday|12 noon|12noon");
    if (noon || scan_word(at, "midnight|12 midnight")) {
        *time = (ClockTime){.minute = noon ? NOON : 0, .style = noon ? STYLE_PM : STYLE_AM};
        return true;
    }
    *at += strspn(*at, " ");
    const char *start = *at;
    int hour = 0;
    int minute = 0;
    size_t digits = scan_digits(at, &hour);
    if (digits > 2) {
        minute = hour % 100;
        hour /= 100;
    } else if (**at == ':' || **at == '.' || (**at == 'h' && !strspn(*at + 1, "or"))) {
        bool optional = *(*at)++ == 'h';
        size_t minute_digits = scan_digits(at, &minute);
        if (minute_digits == 0 && optional)
            minute = 0;
        else if (minute_digits != 2)
            return false;
    }
    bool has_minutes = *at - start > 3;
    bool am = scan_word(at, "am|a.m.|a.m");
    bool pm = !am && scan_word(at, "pm|p.m.|p.m");
    scan_word(at, "uhr|o'clock|hours|horas|heures|hrs|h|ч.|ч");
    if (hour < 0 || minute < 0 || minute > 59 || ((am || pm) && (hour < 1 || hour > 12)))
        return false;
    *time = (ClockTime){hour * 60 + minute,
                        *start == '0' || hour > 12 ? STYLE_24_HOUR : STYLE_PLAIN, has_minutes};
    if (am || pm) {
        time->minute = time->minute % NOON + (pm ? NOON : 0);
        time->style = pm ? STYLE_PM : STYLE_AM;
    }
    return time->minute <= MINUTES_A_DAY;
}

/* Puts a plain opening time before or after noon. False if it could be either. */
static bool settle_opening(ClockTime *opens, ClockTime closes, const SpanContext *context)
{
    int later = opens->minute + NOON;
    int end = closes.minute ? closes.minute : MINUTES_A_DAY;
    if (closes.style == STYLE_PM) {
        if (later < closes.minute)
            opens->minute = later; /* "1-5pm" */
        return true;
    }
    bool ends_in_morning = closes.style == STYLE_AM && closes.minute;
    if (context->before && opens->minute <= context->before->opens && !ends_in_morning) {
        /* "10-12, 2-5" goes on into the afternoon, but "14-18, 9-12" may be out of order. */
        bool doubtful = context->uses_24_hours && opens->minute >= DAWN;
        *opens = (ClockTime){.minute = later, .style = STYLE_PM};
        return !doubtful && (closes.style == STYLE_PLAIN || later < end);
    }
    if (closes.style == STYLE_AM) /* not "10-2am" or "6-midnight" */
        return opens->minute < closes.minute || (opens->minute >= NOON && !closes.minute);
    return closes.style == STYLE_24_HOUR ||
           opens->minute >= (context->alone ? BREAKFAST : DAWN); /* not "2-6" or "7-11" */
}

static bool settle_closing(ClockTime *closes, ClockTime opens, const SpanContext *context)
{
    int later = closes->minute % NOON + NOON;
    if (opens.style == STYLE_PM) { /* "5pm-11", "6pm-12": when the hands next show it */
        closes->minute = later > opens.minute ? later : later - NOON;
        return true;
    }
    if (closes->minute > opens.minute) /* a day of "9-10" is likelier to be 13 hours than one */
        return !context->alone || closes->minute >= NOON || closes->has_minutes;
    /* "18:00-2:00", but not "9-5", "14-6" or "18-12" */
    return opens.minute >= ONE_PM && later <= opens.minute && closes->minute < NOON;
}

/* Moves on to the day's next span, if it has one. */
static bool next_span(const char **at)
{
    const char *start = *at;
    if (!scan_comma(&start) && !scan_word(&start, "/") && *start != ' ')
        return false;
    const char *rest = start;
    scan_word(&rest, SPAN_OPENERS);
    if (!read_time(&rest, &(ClockTime){0}))
        return false;
    *at = start;
    return true;
}

static bool read_span(const char **at, SpanContext *context, Span *span)
{
    ClockTime opens;
    ClockTime closes;
    scan_word(at, SPAN_OPENERS);
    if (!read_time(at, &opens) || !scan_dash(at) || !read_time(at, &closes))
        return false;
    const char *rest = *at;
    context->alone = !context->before && !next_span(&rest);
    context->uses_24_hours |= opens.style == STYLE_24_HOUR || closes.style == STYLE_24_HOUR;
    if ((opens.style == STYLE_PLAIN && !settle_opening(&opens, closes, context)) ||
        (closes.style == STYLE_PLAIN && !settle_closing(&closes, opens, context)))
        return false;
    bool overnight = closes.minute <= opens.minute;
    *span = (Span){opens.minute, closes.minute + (overnight ? MINUTES_A_DAY : 0)};
    context->before = span;
    return opens.minute < MINUTES_A_DAY;
}

static int by_opening(const void *a, const void *b)
{
    return ((const Span *)a)->opens - ((const Span *)b)->opens;
}

static bool read_spans(const char **at, DayHours *hours)
{
    SpanContext context = {0};
    do {
        if (hours->count == HOURS_MAX_SPANS ||
            !read_span(at, &context, &hours->spans[hours->count++]))
            return false;
    } while (next_span(at));
    qsort(hours->spans, (size_t)hours->count, sizeof(Span), by_opening);
    return true;
}

static bool read_day(const char **at, DayHours *hours)
{
    *hours = (DayHours){.given = true};
    if (scan_word(at, "always|24/7|all day|24 hours|open 24 hours")) {
        hours->spans[hours->count++] = (Span){0, MINUTES_A_DAY};
        return true;
    }
    return scan_word(at, "closed|off|none|shut|geschlossen|ruhetag|fermé|cerrado|chiuso|fechado") ||
           read_spans(at, hours);
}

bool hours_parse(const char *text, DayHours *hours)
{
    DayHours read = {0};
    if (utf8_equal_in_any_case(text, "закрыто") || utf8_equal_in_any_case(text, "выходной"))
        text = "closed";
    if ((*text && !scan_word(&text, "usual") && !read_day(&text, &read)) || *text)
        return false;
    *hours = read;
    return true;
}

static int read_weekday(const char **at)
{
    static const char *const names[2 * WEEKDAYS] = {
        "mondays", "tuesdays",  "wednesdays", "thursdays",   "fridays",  "saturdays", "sundays",
        "montags", "dienstags", "mittwochs",  "donnerstags", "freitags", "samstags",  "sonntags"};
    return scan_name(at, names, 2 * WEEKDAYS, 2) % WEEKDAYS;
}

unsigned hours_scan_weekdays(const char **at)
{
    enum { WORKDAYS = 0x1F, WEEKEND = 0x60 };
    unsigned days = 0;
    do {
        if (scan_word(at, "daily|every day|täglich")) {
            days |= WORKDAYS | WEEKEND;
        } else if (scan_word(at, "weekdays")) {
            days |= WORKDAYS;
        } else if (scan_word(at, "weekends|weekend")) {
            days |= WEEKEND;
        } else {
            int day = read_weekday(at);
            int last = scan_dash(at) ? read_weekday(at) : day;
            if (day < 0 || last < 0)
                return 0;
            for (days |= 1U << last; day != last; day = (day + 1) % WEEKDAYS)
                days |= 1U << day;
        }
    } while (scan_comma(at) || scan_word(at, "/"));
    scan_word(at, ":");
    return days;
}

bool hours_start_with_weekday(const char *text)
{
    return scan_word(&text, "daily|every day|täglich|weekday|weekend") || read_weekday(&text) >= 0;
}

bool hours_parse_week(const char *text, DayHours *usual, Week *others)
{
    DayHours first_open = {.given = true};
    Week week = {0};
    unsigned named = 0;
    do {
        DayHours hours;
        unsigned days = hours_scan_weekdays(&text);
        if (!days || !read_day(&text, &hours))
            return false;
        if (!first_open.count)
            first_open = hours;
        /* "mon-fri 9-12, wed 14-18" may add to Wednesday or replace it. */
        if (days & named && hours.count)
            return false;
        named |= days;
        for (int day = 0; day < WEEKDAYS; day++)
            if (days & 1U << day)
                week.days[day] = hours;
        scan_comma(&text);
    } while (*text);
    for (DayHours *day = week.days; day < week.days + WEEKDAYS; day++)
        day->given = memcmp(day->spans, first_open.spans, sizeof day->spans) != 0;
    *usual = first_open;
    *others = week;
    return true;
}

/* From 10:00 to 12:59, a time in 24-hour form looks plain. */
static const char *mark_for(int minute)
{
    int hour = minute / 60 % 24;
    if (hour == 12)
        return "pm";
    return hour == 10 || hour == 11 ? "am" : "";
}

static void write_spans(const DayHours *hours, bool marked, char *text, size_t size)
{
    snprintf(text, size, "closed");
    for (int i = 0, used = 0; i < hours->count && (size_t)used < size; i++) {
        Span span = hours->spans[i];
        used +=
            snprintf(text + used, size - (size_t)used, "%s%02d:%02d%s-%02d:%02d%s", i ? ", " : "",
                     span.opens / 60, span.opens % 60, marked ? mark_for(span.opens) : "",
                     span.closes / 60 % 24, span.closes % 60, marked ? mark_for(span.closes) : "");
    }
}

void hours_format(const DayHours *hours, char *text, size_t size)
{
    if (!hours->given || hours_are_all_day(hours)) {
        snprintf(text, size, hours->given ? "always" : "usual");
        return;
    }
    DayHours read;
    write_spans(hours, false, text, size);
    if (!hours_parse(text, &read) ||
        memcmp(read.spans, hours->spans, (size_t)hours->count * sizeof(Span)) != 0)
        write_spans(hours, true, text, size);
}
