/* How often the table was used, by day and kind. Nothing else is kept about it. */
#ifndef STORAGE_COUNTS_H
#define STORAGE_COUNTS_H

#include "settings/choices.h"

#include <stdio.h>

enum { COUNTS_MOST_DAYS = 800, COUNTS_MOST_MONTHS = 240, COUNTS_LARGEST = 1 << 20 /* bytes */ };
enum {
    KIND_TWO,
    KIND_FIRST_LEVEL,
    GAME_KINDS = KIND_FIRST_LEVEL + CHECKERS_LEVELS,
    KIND_PUZZLE = GAME_KINDS, /* solved */
    KIND_LESSON,              /* finished */
    KINDS
};

/* No kind goes past a million. */
typedef struct {
    int day; /* from 1 January 1970; for a month, its first */
    int games[KINDS];
} DayCount;

/* Both lists are in the order first played. When the days are full, the first is added to its
 * month; when the months are, the first is dropped. */
typedef struct {
    int count, month_count;
    DayCount days[COUNTS_MOST_DAYS];
    DayCount months[COUNTS_MOST_MONTHS];
} Counts;

typedef struct {
    int year, month, day;
} Date;

Date date_of(int day);

/* A month outside 1 to 12 falls in another year. */
int first_day_of(int year, int month);

int kind_of(Pairing pairing);
const char *kind_name(int kind);

void counts_add(Counts *counts, int day, int kind, int games);
int counts_on(const Counts *counts, int day, int kind);

/* The sums over so many months, from that one on. */
DayCount counts_in_months(const Counts *counts, int year, int month, int months);

/* Of the kinds from the first to just before the end. */
int counts_sum(const DayCount *use, int first_kind, int end_kind);

/* INT_MAX if nothing is counted. */
int counts_first_day(const Counts *counts);

/* To be freed; NULL if memory is out. */
char *counts_format(const Counts *counts);

/* Cuts `text` up. Leaves no counts on failure. */
bool counts_parse(char *text, Counts *counts, const char **problem);

/* The games alone, by day. */
void counts_write_csv(const Counts *counts, FILE *out);

#endif
