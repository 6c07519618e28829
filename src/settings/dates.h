/* Runs of dates and lists of them, as an owner writes them. */
#ifndef SETTINGS_DATES_H
#define SETTINGS_DATES_H

#include "base/date.h"

#include <stddef.h>

enum { DATES_MAX = 24 };

/* The ends of a range that has none. */
static const Date DATE_EARLIEST = {1970, 1, 1}, DATE_LATEST = {9999, 12, 31};

/* Both ends count. Either both have a year, or it is yearly. */
typedef struct {
    Date first, last;
} DateRange;

typedef struct {
    int count;
    DateRange ranges[DATES_MAX];
} Dates;

static inline bool date_range_is_yearly(DateRange range)
{
    return !range.first.year;
}

static inline bool date_range_is_one_day(DateRange range)
{
    return date_compare(range.first, range.last) == 0;
}

bool date_range_holds(DateRange range, int day);

/* The first day from `day` on that it holds, or INT_MAX if it is over. */
int date_range_next(DateRange range, int day);

/* These two read as those of scan.h do. */
bool date_scan(const char **at, Date *date);
bool date_range_scan(const char **at, DateRange *range);

/* Takes lower-case text such as "2027-03-26, 24 dec to 2 jan", or "none". Refuses what could be
 * read two ways, such as "01/02/2027". */
bool dates_parse(const char *text, Dates *dates);

/* What it writes reads back the same. False if it does not fit. */
bool dates_format(const Dates *dates, char *text, size_t size);

bool dates_hold(const Dates *dates, int day);

#endif
