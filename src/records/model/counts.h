/* How often the table was used, by day and kind. Nothing else is kept about it. */
#ifndef RECORDS_MODEL_COUNTS_H
#define RECORDS_MODEL_COUNTS_H

#include "base/date.h"
#include "settings/choices.h"

enum {
    KIND_TWO,
    KIND_FIRST_LEVEL,
    GAME_KINDS = KIND_FIRST_LEVEL + CHECKERS_LEVELS,
    KIND_PUZZLE = GAME_KINDS, /* solved */
    KIND_LESSON,              /* finished */
    KINDS
};

enum { NO_DAY = 0 };            /* of what happens while the clock is in doubt */
enum { MAX_COUNTED = 1000000 }; /* of one kind in one period */

typedef struct {
    int day; /* the period's first */
    int games[KINDS];
} DayCount;

enum { USAGE_MAX_PERIODS = 14 };

/* A run of periods. Each ends where the next begins, and the last just before `end`. */
typedef struct {
    int count;
    DayCount periods[USAGE_MAX_PERIODS];
    int end;
} Usage;

typedef struct {
    int counted, kept;
} GameTotals;

int kind_of(Pairing pairing);
const char *kind_name(int kind);

/* -1 if there is none of that name. */
int kind_find(const char *name);

/* Of the kinds from the first to just before the end. */
int counts_sum(const DayCount *use, int first_kind, int end_kind);
void counts_add(DayCount *total, const DayCount *part);

/* Empty periods, of a day each or of so many months. */
Usage usage_of_days(int first_day, int count);
Usage usage_of_months(int year, int month, int months_each, int count);

/* The year before as one period, and then the year's twelve months. */
Usage usage_for_report(int year);

#endif
