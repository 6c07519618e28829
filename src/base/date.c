#include "base/date.h"

#include <time.h>

enum { THURSDAY = 3 }; /* day 0 */

Date date_of(int day)
{
    struct tm parts = {0};
    gmtime_r(&(time_t){(time_t)day * SECONDS_A_DAY}, &parts);
    return (Date){parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday};
}

int day_of(Date date)
{
    struct tm parts = {.tm_year = date.year - 1900, .tm_mon = date.month - 1, .tm_mday = date.day};
    return day_at(timegm(&parts));
}

int day_of_week(int day)
{
    return ((day + THURSDAY) % WEEKDAYS + WEEKDAYS) % WEEKDAYS;
}

int date_compare(Date a, Date b)
{
    if (a.year != b.year)
        return a.year - b.year;
    return a.month != b.month ? a.month - b.month : a.day - b.day;
}
