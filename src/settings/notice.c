#include "settings/notice.h"

#include "base/utf8.h"
#include "settings/hours.h"
#include "settings/scan.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { ALL_WEEK = (1 << WEEKDAYS) - 1 };

static bool scan_text(const char **at, OwnerNotice *notice)
{
    const char *start = *at + strspn(*at, " \t");
    *at = start + strcspn(start, "|");
    const char *end = *at;
    while (end > start && strchr(" \t", end[-1]))
        end--;
    int letters = 0;
    for (const char *letter = start; letter < end; letters++)
        if (utf8_next(&letter, end) < ' ')
            return false;
    size_t size = (size_t)(end - start);
    if (letters > NOTICE_LETTERS || size > NOTICE_BYTES || !utf8_is_valid(start, size))
        return false;
    memcpy(notice->text, start, size);
    return true;
}

/* An open end needs a year: "until 25 Dec" would be true of every day. */
static bool scan_dates(const char **at, DateRange *dates)
{
    if (scan_word(at, "until|till|to|bis")) {
        dates->first = DATE_EARLIEST;
        return date_scan(at, &dates->last) && dates->last.year;
    }
    bool is_start = scan_word(at, "from|ab|vom");
    const char *after_one = *at;
    if (!is_start || !date_scan(&after_one, &dates->first) || scan_dash(&after_one))
        return date_range_scan(at, dates);
    *at = after_one;
    dates->last = DATE_LATEST;
    return dates->first.year;
}

static bool scan_when(const char **at, OwnerNotice *notice)
{
    const char *rest = *at;
    if (!hours_start_with_weekday(rest))
        scan_word(&rest, "every |on ");
    if (!hours_start_with_weekday(rest))
        return !notice_is_dated(notice) && scan_dates(at, &notice->dates);
    *at = rest;
    return !notice->weekdays && (notice->weekdays = hours_scan_weekdays(at));
}

bool notice_parse(const char *line, OwnerNotice *notice)
{
    OwnerNotice read = {0};
    if (!scan_text(&line, &read))
        return false;
    for (; *line; line += strspn(line, " \t")) {
        if (*line == '|')
            line++;
        else if (!scan_comma(&line))
            return false;
        if (!read.text[0] || (line[strspn(line, " \t")] && !scan_when(&line, &read)))
            return false;
    }
    if (read.weekdays == ALL_WEEK)
        read.weekdays = 0;
    *notice = read;
    return true;
}

static void append(char *line, size_t size, const char *before, const char *text)
{
    size_t used = strlen(line);
    snprintf(line + used, size - used, "%s%s", before, text);
}

static void append_dates(char *line, size_t size, DateRange range)
{
    const char *before = " | ";
    if (date_compare(range.first, DATE_EARLIEST) == 0) {
        before = " | until ";
        range.first = range.last;
    } else if (date_compare(range.last, DATE_LATEST) == 0) {
        before = " | from ";
        range.last = range.first;
    }
    char text[sizeof "2027-01-04 to 2027-03-26"];
    dates_format(&(Dates){1, {range}}, text, sizeof text);
    append(line, size, before, text);
}

void notice_format(const OwnerNotice *notice, char *line, size_t size)
{
    static const char *const names[WEEKDAYS] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    snprintf(line, size, "%s", notice->text);
    if (!notice->text[0])
        return;
    if (notice_is_dated(notice))
        append_dates(line, size, notice->dates);
    for (int day = 0; day < WEEKDAYS; day++)
        if (notice->weekdays & 1U << day)
            append(line, size, notice->weekdays % (1U << day) ? ", " : " | ", names[day]);
}

bool notice_is_due(const OwnerNotice *notice, int day)
{
    return notice->text[0] && (!notice_is_dated(notice) || date_range_holds(notice->dates, day)) &&
           (!notice->weekdays || notice->weekdays & 1U << day_of_week(day));
}

int notice_next_day(const OwnerNotice *notice, int day)
{
    for (; notice->text[0]; day++) {
        if (notice_is_dated(notice))
            day = date_range_next(notice->dates, day);
        if (day == INT_MAX || notice_is_due(notice, day))
            return day;
    }
    return INT_MAX;
}
