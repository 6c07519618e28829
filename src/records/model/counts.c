#include "records/model/counts.h"

#include <string.h>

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
        total->games[kind] = sum < MAX_COUNTED ? sum : MAX_COUNTED;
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
    Usage usage = {count, .end = day_of((Date){year, month + count * months_each, 1})};
    for (int i = 0; i < count; i++)
        usage.periods[i].day = day_of((Date){year, month + i * months_each, 1});
    return usage;
}

Usage usage_for_report(int year)
{
    Usage usage = usage_of_months(year, 0, 1, 1 + MONTHS_A_YEAR);
    usage.periods[0].day = day_of((Date){year - 1, 1, 1});
    return usage;
}
