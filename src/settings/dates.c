#include "settings/dates.h"

#include "settings/scan.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_YEAR = 1970 };

static const char *const MONTH_NAMES[MONTHS_A_YEAR] = {
    "January", "February", "March",     "April",   "May",      "June",
    "July",    "August",   "September", "October", "November", "December"};

static bool exists(Date date)
{
    static const int lengths[MONTHS_A_YEAR] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    return (date.year == 0 || date.year >= FIRST_YEAR) && date.month >= 1 &&
           date.month <= MONTHS_A_YEAR && date.day >= 1 &&
           date.day <= lengths[date.month - 1] - (date.month == 2 && !leap);
}

static int read_number(const char **at)
{
    int number = 0;
    *at += strspn(*at, " \t");
    scan_digits(at, &number);
    return number;
}

static int read_day(const char **at)
{
    int day = read_number(at);
    if (**at != ' ') /* not the start of "through" */
        scan_word(at, "st|nd|rd|th");
    return day;
}

/* 0 if there is none. In "25 dec, 2027-01-04" the year is the next date's. */
static int read_year(const char **at)
{
    const char *rest = *at;
    bool after_comma = scan_word(&rest, ",");
    int year = read_number(&rest);
    if (year < FIRST_YEAR || (after_comma && strspn(rest, "-/") && strspn(rest + 1, "0123456789")))
        return 0;
    *at = rest;
    return year;
}

static int read_month(const char **at)
{
    return 1 + scan_name(at, MONTH_NAMES, MONTHS_A_YEAR, 3);
}

/* "dec 25", "2027-12-25", "25.12." or "25 dec". A month or a year that is left out is 0. */
static Date read_fields(const char **at, bool *starts_with_year)
{
    Date date = {.month = read_month(at)};
    date.day = read_day(at);
    *starts_with_year = date.day >= FIRST_YEAR && !date.month;
    if (*starts_with_year) {
        date.year = date.day;
        date.month = scan_word(at, "-|/") ? read_number(at) : 0;
        date.day = scan_word(at, "-|/") ? read_number(at) : 0;
        return date;
    }
    if (!date.month) {
        bool dotted = scan_word(at, ".");
        date.month = read_month(at);
        if (!date.month && dotted) {
            int month = read_number(at);
            if (month >= 0) /* "1.2" might have the month first */
                date.month = month && scan_word(at, ".") ? month : -1;
        }
    }
    date.year = read_year(at);
    return date;
}

bool date_scan(const char **at, Date *date)
{
    *date = read_fields(at, &(bool){false});
    return exists(*date);
}

/* As in "24-26 dec", "dec 24-26" and "24 dec - 2 jan 2028". False if the days run backward. */
static bool share_fields(Date *first, Date *last, bool may_share_year)
{
    bool shares_month = !first->month || !last->month;
    if (!first->month && !first->year) {
        first->month = last->month;
    } else if (!last->month) {
        last->month = first->month;
        last->year = last->year ? last->year : first->year;
    }
    if (!first->year && last->year && may_share_year)
        first->year = last->year - (date_compare(*first, date_without_year(*last)) > 0);
    return !shares_month || first->day < last->day;
}

bool date_range_scan(const char **at, DateRange *range)
{
    bool starts_with_year = false;
    Date first = read_fields(at, &starts_with_year);
    Date last = first;
    if (scan_dash(at)) {
        last = read_fields(at, &starts_with_year);
        if (!share_fields(&first, &last, !starts_with_year))
            return false;
    }
    *range = (DateRange){first, last};
    return exists(first) && exists(last) &&
           (first.year ? date_compare(first, last) <= 0 : !last.year);
}

bool dates_parse(const char *text, Dates *dates)
{
    Dates read = {0};
    if (*text && !scan_word(&text, "none|never|off")) {
        do {
            if (read.count == DATES_MAX || !date_range_scan(&text, &read.ranges[read.count++]))
                return false;
        } while (scan_comma(&text) && *text);
    }
    if (*text)
        return false;
    *dates = read;
    return true;
}

static bool append_date(const char *before, Date date, char *text, size_t size)
{
    size_t used = strlen(text);
    int added = date.year ? snprintf(text + used, size - used, "%s%d-%02d-%02d", before, date.year,
                                     date.month, date.day)
                          : snprintf(text + used, size - used, "%s%d %.3s", before, date.day,
                                     MONTH_NAMES[date.month - 1]);
    return used + (size_t)added < size;
}

bool dates_format(const Dates *dates, char *text, size_t size)
{
    snprintf(text, size, "%s", dates->count ? "" : "none");
    for (int i = 0; i < dates->count; i++) {
        DateRange range = dates->ranges[i];
        if (!append_date(i ? ", " : "", range.first, text, size) ||
            (!date_range_is_one_day(range) && !append_date(" to ", range.last, text, size)))
            return false;
    }
    return true;
}

bool date_range_holds(DateRange range, int day)
{
    Date date = date_range_is_yearly(range) ? date_without_year(date_of(day)) : date_of(day);
    bool has_begun = date_compare(date, range.first) >= 0;
    bool has_ended = date_compare(date, range.last) > 0;
    bool spans_new_year = date_compare(range.first, range.last) > 0;
    return spans_new_year ? has_begun || !has_ended : has_begun && !has_ended;
}

int date_range_next(DateRange range, int day)
{
    if (date_range_holds(range, day))
        return day;
    if (!date_range_is_yearly(range))
        return day < day_of(range.first) ? day_of(range.first) : INT_MAX;
    Date next = {date_of(day).year, range.first.month, range.first.day};
    while (day_of(next) < day || !date_range_holds(range, day_of(next))) /* 29 February */
        next.year++;
    return day_of(next);
}

bool dates_hold(const Dates *dates, int day)
{
    for (int i = 0; i < dates->count; i++)
        if (date_range_holds(dates->ranges[i], day))
            return true;
    return false;
}
