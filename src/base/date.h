/* The calendar. Days are stored and counted as their number from 1 January 1970. A Date is such a
 * day taken apart, as struct tm is to time_t. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdbool.h>
#include <stdint.h>

enum { MINUTES_A_DAY = 24 * 60, SECONDS_A_DAY = 60 * MINUTES_A_DAY };
enum { WEEKDAYS = 7, MONTHS_A_YEAR = 12, LAST_DAY = 2932896 /* 31 December 9999 */ };

typedef struct {
    int year; /* 0 for a date of every year */
    int month, day;
} Date;

static inline int day_at(int64_t seconds)
{
    return (int)(seconds / SECONDS_A_DAY);
}

Date date_of(int day);

/* A month or a day outside its range carries over. */
int day_of(Date date);

/* 0 is Monday. */
int day_of_week(int day);

/* As strcmp. */
int date_compare(Date a, Date b);

static inline Date date_without_year(Date date)
{
    return (Date){0, date.month, date.day};
}

#endif
