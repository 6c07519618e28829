/* The dates on which the venue is closed. */
#ifndef SETTINGS_DATES_H
#define SETTINGS_DATES_H

#include <stdbool.h>
#include <stddef.h>

enum { DATES_MOST = 24 };

/* Both ends count. A date is the number YYYYMMDD, with the year 0 for every year. */
typedef struct {
    int first, last;
} DateRange;

typedef struct {
    int count;
    DateRange ranges[DATES_MOST];
} Dates;

/* Takes lower-case text such as "2027-03-26, 24 dec to 2 jan", or "none". Refuses what could be
 * read two ways, such as "01/02/2027". */
bool dates_parse(const char *text, Dates *dates);

/* What it writes reads back the same. False if it does not fit. */
bool dates_format(const Dates *dates, char *text, size_t size);

/* `day` counts from 1 January 1970. */
bool dates_hold(const Dates *dates, int day);

#endif
