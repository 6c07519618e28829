#include "storage/counts.h"

#include "storage/envelope.h"

#include <string.h>
#include <time.h>

/* Version 2 only has more kinds. */
enum { VERSION = 2, MOST_GAMES = 1000000, SECONDS_A_DAY = 86400 };

Date date_of(int day)
{
    time_t midnight = (time_t)day * SECONDS_A_DAY;
    struct tm parts = {0};
    gmtime_r(&midnight, &parts);
    return (Date){parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday};
}

int kind_of(Pairing pairing)
{
    return pairing.computer ? KIND_FIRST_LEVEL + (int)pairing.level : KIND_TWO;
}

static const char *kind_name(int kind)
{
    return kind == KIND_TWO ? "two" : checkers_level_name((CheckersLevel)(kind - KIND_FIRST_LEVEL));
}

static int index_of(const Counts *counts, int day)
{
    int index = counts->count - 1;
    while (index >= 0 && counts->days[index].day != day)
        index--;
    return index;
}

void counts_add(Counts *counts, int day, int kind, int games)
{
    day = day < 0 ? 0 : day;
    int index = index_of(counts, day);
    if (index < 0) {
        if (counts->count == COUNTS_MOST_DAYS)
            memmove(counts->days, counts->days + 1, (size_t)--counts->count * sizeof(DayCount));
        index = counts->count++;
        counts->days[index] = (DayCount){.day = day};
    }
    int *total = &counts->days[index].games[kind];
    *total = *total + games < MOST_GAMES ? *total + games : MOST_GAMES;
}

int counts_on(const Counts *counts, int day, int kind)
{
    int index = index_of(counts, day);
    return index < 0 ? 0 : counts->days[index].games[kind];
}

char *counts_format(const Counts *counts)
{
    Envelope envelope;
    if (!envelope_begin(&envelope, "counts", VERSION))
        return NULL;
    for (const DayCount *day = counts->days; day < counts->days + counts->count; day++)
        for (int kind = 0; kind < KINDS; kind++)
            if (day->games[kind])
                fprintf(envelope.out, "%s %d %d\n", kind_name(kind), day->day, day->games[kind]);
    return envelope_finish(&envelope);
}

bool counts_parse(char *text, Counts *counts, const char **problem)
{
    counts->count = 0;
    char *lines = envelope_open(text, "counts", &(int){VERSION}, problem);
    const char *name = NULL;
    char *value = NULL;
    while (lines && envelope_next_line(&lines, &name, &value)) {
        int kind = 0;
        while (kind < KINDS && strcmp(name, kind_name(kind)) != 0)
            kind++;
        int day_and_games[2];
        if (kind == KINDS || !envelope_read_numbers(value, day_and_games, 2, MOST_GAMES)) {
            counts->count = 0;
            return false;
        }
        counts_add(counts, day_and_games[0], kind, day_and_games[1]);
    }
    return lines != NULL;
}

void counts_write_csv(const Counts *counts, FILE *out)
{
    fputs("date,kind,games\n", out);
    for (const DayCount *day = counts->days; day < counts->days + counts->count; day++) {
        Date date = date_of(day->day);
        for (int kind = 0; kind < KINDS; kind++)
            if (day->games[kind])
                fprintf(out, "%04d-%02d-%02d,%s,%d\n", date.year, date.month, date.day,
                        kind_name(kind), day->games[kind]);
    }
}
