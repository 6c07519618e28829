/* A line of the owner's for the home screen, and when it shows. */
#ifndef SETTINGS_NOTICE_H
#define SETTINGS_NOTICE_H

#include "settings/dates.h"

enum { NOTICES = 4, NOTICE_LETTERS = 70, NOTICE_BYTES = 2 * NOTICE_LETTERS };

typedef struct {
    char text[NOTICE_BYTES + 1]; /* empty for no notice */
    DateRange dates;             /* zero for any date */
    unsigned weekdays;           /* a bit for each, from Monday; zero for all */
} OwnerNotice;

static inline bool notice_is_dated(const OwnerNotice *notice)
{
    return notice->dates.first.month;
}

/* Takes "TEXT", then after a bar each: "2027-01-04 to 2027-03-26", "from DATE" or "until DATE"; and
 * "Mon, Thu". */
bool notice_parse(const char *line, OwnerNotice *notice);

/* What it writes reads back the same. It needs at most 200 bytes. */
void notice_format(const OwnerNotice *notice, char *line, size_t size);

bool notice_is_due(const OwnerNotice *notice, int day);

/* The first day from `day` on that it is due, or INT_MAX if there is none. */
int notice_next_day(const OwnerNotice *notice, int day);

#endif
