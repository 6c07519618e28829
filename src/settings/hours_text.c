/* Opening hours as people write them. */
#include "settings/hours.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOON = MINUTES_A_DAY / 2, DAWN = 6 * 60, BREAKFAST = 8 * 60, ONE_PM = NOON + 60 };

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
} Context;

static bool accept(const char **at, const char *word)
{
    const char *start = *at + strspn(*at, " ");
    if (strncmp(start, word, strlen(word)) != 0)
        return false;
    *at = start + strlen(word);
    return true;
}

static size_t read_digits(const char **at, int *value)
{
    size_t digits = strspn(*at, "0123456789");
    *value = digits && digits <= 4 ? (int)strtol(*at, NULL, 10) : -1;
    *at += digits;
    return digits;
}

static bool read_time(const char **at, ClockTime *time)
{
    bool noon = accept(at, "noon");
    if (noon || accept(at, "midnight")) {
        *time = (ClockTime){.minute = noon ? NOON : 0, .style = noon ? STYLE_PM : STYLE_AM};
        return true;
    }
    *at += strspn(*at, " ");
    const char *start = *at;
    int hour = 0;
    int minute = 0;
    size_t digits = read_digits(at, &hour);
    if (digits > 2) {
        minute = hour % 100;
        hour /= 100;
    } else if (**at == ':' || **at == '.' || **at == 'h') {
        bool optional = *(*at)++ == 'h';
        size_t minute_digits = read_digits(at, &minute);
        if (minute_digits == 0 && optional)
            minute = 0;
        else if (minute_digits != 2)
            return false;
    }
    bool has_minutes = *at - start > 3;
    bool am = accept(at, "am") || accept(at, "a.m.");
    bool pm = !am && (accept(at, "pm") || accept(at, "p.m."));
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
static bool settle_opening(ClockTime *opens, ClockTime closes, const Context *context)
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

static bool settle_closing(ClockTime *closes, ClockTime opens, const Context *context)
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

static bool read_span(const char **at, Context *context, Span *span)
{
    ClockTime opens;
    ClockTime closes;
    if (!read_time(at, &opens) ||
        !(accept(at, "-") || accept(at, "–") || accept(at, "—") || accept(at, "to") ||
          accept(at, "until")) ||
        !read_time(at, &closes))
        return false;
    context->alone = !context->before && !**at;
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
    Context context = {0};
    do {
        if (hours->count == HOURS_MOST_SPANS ||
            !read_span(at, &context, &hours->spans[hours->count++]))
            return false;
    } while (accept(at, ",") || accept(at, ";") || accept(at, "and"));
    qsort(hours->spans, (size_t)hours->count, sizeof(Span), by_opening);
    return true;
}

bool hours_parse(const char *text, DayHours *hours)
{
    DayHours read = {.given = true};
    if (accept(&text, "always") || accept(&text, "24/7"))
        read.spans[read.count++] = (Span){0, MINUTES_A_DAY};
    else if (!*text || accept(&text, "usual"))
        read.given = false;
    else if (!accept(&text, "closed") && !read_spans(&text, &read))
        return false;
    if (*text)
        return false;
    *hours = read;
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
