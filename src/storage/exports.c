#include "storage/exports.h"

#include <string.h>
#include <time.h>

FileName export_file_name(const Settings *settings, int year, int64_t local_seconds,
                          const char *ending)
{
    struct tm parts = {0};
    gmtime_r(&(time_t){(time_t)local_seconds}, &parts);
    char time[24] = "";
    strftime(time, sizeof time, "%Y-%m-%d %H.%M.%S", &parts);
    const char *table = settings_table_name(settings);
    const char *space = *table ? " " : "";
    FileName name;
    if (year)
        snprintf(name.text, sizeof name.text, "Checkers %s%s%d (%s)%s", table, space, year, time,
                 ending);
    else
        snprintf(name.text, sizeof name.text, "Checkers %s%s%s%s", table, space, time, ending);
    for (char *letter = name.text; (letter = strpbrk(letter, "/\\:*?\"<>|\x7F"));)
        *letter = '_';
    return name;
}

Place export_place(const Settings *settings)
{
    Place place;
    snprintf(place.text, sizeof place.text, "%s%s%s", settings->venue,
             settings->venue[0] && settings->table_name[0] ? " · " : "", settings->table_name);
    return place;
}

static bool starts_formula(const char *text)
{
    text += strspn(text, " ");
    return *text && strchr("=+-@", *text);
}

/* An apostrophe keeps a spreadsheet from running a cell. One that splits lines at semicolons, as
 * many in Europe do, starts a cell after each of those too. */
static void write_cell(const char *text, FILE *out)
{
    fputs(starts_formula(text) ? "\"'" : "\"", out);
    for (; *text; text++) {
        fputc(*text, out);
        if (*text == '"')
            fputc('"', out);
        else if (*text == ';' && starts_formula(text + 1 + strspn(text + 1, "\" ")))
            fputc('\'', out);
    }
    fputs("\",", out);
}

static void write_rows(const DayCount *day, bool is_month, const Settings *settings, FILE *out)
{
    Date date = date_of(day->day);
    for (int kind = 0; kind < KINDS; kind++) {
        if (!day->games[kind])
            continue;
        write_cell(settings->venue, out);
        write_cell(settings_table_name(settings), out);
        fprintf(out, "%04d-%02d-%02d,%s,%s,%d\r\n", date.year, date.month, date.day,
                is_month ? "month" : "day", kind_name(kind), day->games[kind]);
    }
}

/* Without the byte order mark, Excel garbles every letter outside ASCII. */
void export_counts(const Counts *counts, const Settings *settings, FILE *out)
{
    fputs("\xEF\xBB\xBFvenue,table,date,period,kind,count\r\n", out);
    for (int i = 0; i < counts->month_count; i++)
        write_rows(&counts->months[i], true, settings, out);
    for (int i = 0; i < counts->count; i++)
        write_rows(&counts->days[i], false, settings, out);
}

void export_html_text(const char *text, FILE *out)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc(*text, out);
    }
}
