/* Dates, and lists of them. A date is the number YYYYMMDD, with the year 0 for every year. A day is
 * a count from 1 January 1970. */
#ifndef SETTINGS_DATES_H
#define SETTINGS_DATES_H

#include <stdbool.h>
#include <stddef.h>

enum { DATES_MOST = 24, MONTHS_A_YEAR = 12, WEEKDAYS = 7 };
enum { DATE_MONTH = 100, DATE_YEAR = 10000, DATE_EARLIEST = 19700101, DATE_LATEST = 99991231 };

/* Both ends count. */
typedef struct {
    int first, last;
} DateRange;

typedef struct {
    int count;
    DateRange ranges[DATES_MOST];
} Dates;

int date_from_day(int day);

/* A month or a day past the last one carries over. */
int date_to_day(int date);

/* 0 is Monday. */
int day_of_week(int day);

static inline bool date_range_is_yearly(DateRange range)
{
    return range.first < DATE_YEAR;
}

bool date_range_holds(DateRange range, int day);

/* The first day from `day` on that it holds, or INT_MAX if it is over. */
int date_range_next(DateRange range, int day);

/* These two read as those of scan.h do. */
bool date_scan(const char **at, int *date);
bool date_range_scan(const char **at, DateRange *range);

/* Takes lower-case text such as "2027-03-26, 24 dec to 2 jan", or "none". Refuses what could be
 * read two ways, such as "01/02/2027". */
bool dates_parse(const char *text, Dates *dates);

/* What it writes reads back the same. False if it does not fit. */
bool dates_format(const Dates *dates, char *text, size_t size);

bool dates_hold(const Dates *dates, int day);

#endif
