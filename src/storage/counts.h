/* How many games were played, by day and kind. Nothing else is kept about them. */
#ifndef STORAGE_COUNTS_H
#define STORAGE_COUNTS_H

#include "settings/choices.h"

#include <stdio.h>

enum { COUNTS_MOST_DAYS = 800, COUNTS_LARGEST = 1 << 20 /* bytes */ };
enum { KIND_TWO, KIND_FIRST_LEVEL, KINDS = KIND_FIRST_LEVEL + CHECKERS_LEVELS };

typedef struct {
    int day; /* from 1 January 1970 */
    int games[KINDS];
} DayCount;

/* In the order first played. When it is full, the first makes room. */
typedef struct {
    int count;
    DayCount days[COUNTS_MOST_DAYS];
} Counts;

typedef struct {
    int year, month, day;
} Date;

Date date_of(int day);

int kind_of(Pairing pairing);
void counts_add(Counts *counts, int day, int kind, int games);
int counts_on(const Counts *counts, int day, int kind);

/* To be freed; NULL if memory is out. */
char *counts_format(const Counts *counts);

/* Cuts `text` up. Leaves no counts on failure. */
bool counts_parse(char *text, Counts *counts, const char **problem);

void counts_write_csv(const Counts *counts, FILE *out);

#endif
