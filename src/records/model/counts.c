#include "records/model/counts.h"

#include "settings/dates.h"

#include <string.h>
#include <time.h>

enum { SECONDS_A_DAY = 86400 };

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

int kind_find(const char *name)
{
    for (int kind = 0; name && kind < KINDS; kind++)
        if (strcmp(name, kind_name(kind)) == 0)
            return kind;
    return -1;
}

int counts_sum(const DayCount *use, int first_kind, int end_kind)
{
    int total = 0;
    for (int kind = first_kind; kind < end_kind; kind++)
        total += use->games[kind];
    return total;
}

void counts_add(DayCount *total, const DayCount *part)
{
    for (int kind = 0; kind < KINDS; kind++) {
        int sum = total->games[kind] + part->games[kind];
        total->games[kind] = sum < MOST_COUNTED ? sum : MOST_COUNTED;
    }
}

Usage usage_of_days(int first_day, int count)
{
    Usage usage = {count, .end = first_day + count};
    for (int i = 0; i < count; i++)
        usage.periods[i].day = first_day + i;
    return usage;
}

Usage usage_of_months(int year, int month, int months_each, int count)
{
    Usage usage = {count, .end = first_day_of(year, month + count * months_each)};
    for (int i = 0; i < count; i++)
        usage.periods[i].day = first_day_of(year, month + i * months_each);
    return usage;
}

Usage usage_for_report(int year)
{
    Usage usage = usage_of_months(year, 0, 1, 1 + MONTHS_A_YEAR);
    usage.periods[0].day = first_day_of(year - 1, 1);
    return usage;
}
