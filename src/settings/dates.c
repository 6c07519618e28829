#include "settings/dates.h"

#include "settings/scan.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { FIRST_YEAR = 1970, FIRST_WEEKDAY = 3 /* day 0 was a Thursday */, SECONDS_A_DAY = 86400 };

static const char *const MONTH_NAMES[MONTHS_A_YEAR] = {
    "January", "February", "March",     "April",   "May",      "June",
    "July",    "August",   "September", "October", "November", "December"};

typedef struct {
    int year, month, day;
    bool starts_with_year;
} Date;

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
static Date read_fields(const char **at)
{
    Date date = {.month = read_month(at)};
    date.day = read_day(at);
    if (date.day >= FIRST_YEAR && !date.month) {
        date.starts_with_year = true;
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

static int number_of(Date date)
{
    return date.year * DATE_YEAR + date.month * DATE_MONTH + date.day;
}

bool date_scan(const char **at, int *number)
{
    Date date = read_fields(at);
    *number = number_of(date);
    return exists(date);
}

/* As in "24-26 dec", "dec 24-26" and "24 dec - 2 jan 2028". False if the days run backward. */
static bool share_fields(Date *first, Date *last)
{
    bool shares_month = !first->month || !last->month;
    if (!first->month && !first->year) {
        first->month = last->month;
    } else if (!last->month) {
        last->month = first->month;
        last->year = last->year ? last->year : first->year;
    }
    if (!first->year && last->year && !last->starts_with_year)
        first->year = last->year - (number_of(*first) > number_of(*last) % DATE_YEAR);
    return !shares_month || first->day < last->day;
}

bool date_range_scan(const char **at, DateRange *range)
{
    Date first = read_fields(at);
    Date last = first;
    if (scan_dash(at)) {
        last = read_fields(at);
        if (!share_fields(&first, &last))
            return false;
    }
    *range = (DateRange){number_of(first), number_of(last)};
    return exists(first) && exists(last) && (first.year ? range->first <= range->last : !last.year);
}

bool dates_parse(const char *text, Dates *dates)
{
    Dates read = {0};
    if (*text && !scan_word(&text, "none|never|off")) {
        do {
            if (read.count == DATES_MOST || !date_range_scan(&text, &read.ranges[read.count++]))
                return false;
        } while (scan_comma(&text) && *text);
    }
    if (*text)
        return false;
    *dates = read;
    return true;
}

static bool append_date(const char *before, int date, char *text, size_t size)
{
    size_t used = strlen(text);
    int month = date % DATE_YEAR / DATE_MONTH;
    int added = date < DATE_YEAR ? snprintf(text + used, size - used, "%s%d %.3s", before,
                                            date % DATE_MONTH, MONTH_NAMES[month - 1])
                                 : snprintf(text + used, size - used, "%s%d-%02d-%02d", before,
                                            date / DATE_YEAR, month, date % DATE_MONTH);
    return used + (size_t)added < size;
}

bool dates_format(const Dates *dates, char *text, size_t size)
{
    snprintf(text, size, "%s", dates->count ? "" : "none");
    for (int i = 0; i < dates->count; i++) {
        DateRange range = dates->ranges[i];
        if (!append_date(i ? ", " : "", range.first, text, size) ||
            (range.last != range.first && !append_date(" to ", range.last, text, size)))
            return false;
    }
    return true;
}

int date_from_day(int day)
{
    struct tm parts = {0};
    gmtime_r(&(time_t){(time_t)day * SECONDS_A_DAY}, &parts);
    return (parts.tm_year + 1900) * DATE_YEAR + (parts.tm_mon + 1) * DATE_MONTH + parts.tm_mday;
}

int date_to_day(int date)
{
    struct tm parts = {.tm_year = date / DATE_YEAR - 1900,
                       .tm_mon = date % DATE_YEAR / DATE_MONTH - 1,
                       .tm_mday = date % DATE_MONTH};
    return (int)(timegm(&parts) / SECONDS_A_DAY);
}

int day_of_week(int day)
{
    return ((day + FIRST_WEEKDAY) % WEEKDAYS + WEEKDAYS) % WEEKDAYS;
}

bool date_range_holds(DateRange range, int day)
{
    int date = date_from_day(day);
    if (date_range_is_yearly(range))
        date %= DATE_YEAR;
    if (range.first > range.last) /* over New Year */
        return date >= range.first || date <= range.last;
    return date >= range.first && date <= range.last;
}

int date_range_next(DateRange range, int day)
{
    int date = date_from_day(day);
    if (date_range_holds(range, day))
        return day;
    if (!date_range_is_yearly(range))
        return date < range.first ? date_to_day(range.first) : INT_MAX;
    int next = date / DATE_YEAR * DATE_YEAR + range.first;
    while (next < date || !date_range_holds(range, date_to_day(next))) /* 29 February */
        next += DATE_YEAR;
    return date_to_day(next);
}

bool dates_hold(const Dates *dates, int day)
{
    for (int i = 0; i < dates->count; i++)
        if (date_range_holds(dates->ranges[i], day))
            return true;
    return false;
}
