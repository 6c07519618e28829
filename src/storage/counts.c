#include "storage/counts.h"

#include "storage/envelope.h"

#include <limits.h>
#include <string.h>
#include <time.h>

/* Version 2 adds kinds, and months. */
enum { VERSION = 2, MOST_GAMES = 1000000, SECONDS_A_DAY = 86400 };

Date date_of(int day)
{
    time_t midnight = (time_t)day * SECONDS_A_DAY;
    struct tm parts = {0};
    gmtime_r(&midnight, &parts);
    return (Date){parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday};
}

int first_day_of(int year, int month)
{
    struct tm parts = {.tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = 1};
    return (int)(timegm(&parts) / SECONDS_A_DAY);
}

int kind_of(Pairing pairing)
{
    return pairing.computer ? KIND_FIRST_LEVEL + (int)pairing.level : KIND_TWO;
}

const char *kind_name(int kind)
{
    if (kind >= GAME_KINDS)
        return kind == KIND_PUZZLE ? "puzzle" : "lesson";
    return kind == KIND_TWO ? "two" : checkers_level_name((CheckersLevel)(kind - KIND_FIRST_LEVEL));
}

static int index_of(const DayCount *list, int count, int day)
{
    int index = count - 1;
    while (index >= 0 && list[index].day != day)
        index--;
    return index;
}

static DayCount *entry_for(DayCount *list, int *count, int most, int day)
{
    int index = index_of(list, *count, day);
    if (index >= 0)
        return &list[index];
    if (*count == most)
        memmove(list, list + 1, (size_t)-- * count * sizeof *list);
    list[*count] = (DayCount){.day = day};
    return &list[(*count)++];
}

static void add(int *total, int games)
{
    *total = *total + games < MOST_GAMES ? *total + games : MOST_GAMES;
}

static void add_all(DayCount *total, const DayCount *part)
{
    for (int kind = 0; kind < KINDS; kind++)
        add(&total->games[kind], part->games[kind]);
}

static DayCount *month_of(Counts *counts, int day)
{
    return entry_for(counts->months, &counts->month_count, COUNTS_MOST_MONTHS,
                     day + 1 - date_of(day).day);
}

void counts_add(Counts *counts, int day, int kind, int games)
{
    day = day < 0 ? 0 : day;
    if (counts->count == COUNTS_MOST_DAYS && index_of(counts->days, counts->count, day) < 0)
        add_all(month_of(counts, counts->days[0].day), &counts->days[0]);
    add(&entry_for(counts->days, &counts->count, COUNTS_MOST_DAYS, day)->games[kind], games);
}

int counts_on(const Counts *counts, int day, int kind)
{
    int index = index_of(counts->days, counts->count, day);
    return index < 0 ? 0 : counts->days[index].games[kind];
}

static void add_between(DayCount *total, int end, const DayCount *list, int count)
{
    for (const DayCount *part = list; part < list + count; part++)
        if (part->day >= total->day && part->day < end)
            add_all(total, part);
}

DayCount counts_in_months(const Counts *counts, int year, int month, int months)
{
    DayCount total = {.day = first_day_of(year, month)};
    int end = first_day_of(year, month + months);
    add_between(&total, end, counts->months, counts->month_count);
    add_between(&total, end, counts->days, counts->count);
    return total;
}

int counts_sum(const DayCount *use, int first_kind, int end_kind)
{
    int total = 0;
    for (int kind = first_kind; kind < end_kind; kind++)
        total += use->games[kind];
    return total;
}

static int first_day_in(const DayCount *list, int count, int first)
{
    for (int i = 0; i < count; i++)
        first = list[i].day < first ? list[i].day : first;
    return first;
}

int counts_first_day(const Counts *counts)
{
    return first_day_in(counts->days, counts->count,
                        first_day_in(counts->months, counts->month_count, INT_MAX));
}

static void write_lines(const char *prefix, const DayCount *list, int count, FILE *out)
{
    for (const DayCount *day = list; day < list + count; day++)
        for (int kind = 0; kind < KINDS; kind++)
            if (day->games[kind])
                fprintf(out, "%s%s %d %d\n", prefix, kind_name(kind), day->day, day->games[kind]);
}

char *counts_format(const Counts *counts)
{
    Envelope envelope;
    if (!envelope_begin(&envelope, "counts", VERSION))
        return NULL;
    write_lines("month ", counts->months, counts->month_count, envelope.out);
    write_lines("", counts->days, counts->count, envelope.out);
    return envelope_finish(&envelope);
}

static bool read_line(Counts *counts, const char *name, char *value)
{
    bool is_month = strcmp(name, "month") == 0;
    if (is_month)
        name = strsep(&value, " ");
    int kind = 0;
    while (kind < KINDS && strcmp(name, kind_name(kind)) != 0)
        kind++;
    int day_and_games[2];
    if (kind == KINDS || !envelope_read_numbers(value, day_and_games, 2, MOST_GAMES))
        return false;
    if (is_month)
        add(&month_of(counts, day_and_games[0])->games[kind], day_and_games[1]);
    else
        counts_add(counts, day_and_games[0], kind, day_and_games[1]);
    return true;
}

bool counts_parse(char *text, Counts *counts, const char **problem)
{
    counts->count = counts->month_count = 0;
    char *lines = envelope_open(text, "counts", &(int){VERSION}, problem);
    const char *name = NULL;
    char *value = NULL;
    while (lines && envelope_next_line(&lines, &name, &value)) {
        if (!read_line(counts, name, value)) {
            counts->count = counts->month_count = 0;
            return false;
        }
    }
    return lines != NULL;
}

void counts_write_csv(const Counts *counts, FILE *out)
{
    fputs("date,kind,games\n", out);
    for (const DayCount *day = counts->days; day < counts->days + counts->count; day++) {
        Date date = date_of(day->day);
        for (int kind = 0; kind < GAME_KINDS; kind++)
            if (day->games[kind])
                fprintf(out, "%04d-%02d-%02d,%s,%d\n", date.year, date.month, date.day,
                        kind_name(kind), day->games[kind]);
    }
}
