#include "records/tables/counts_table.h"

#define SELECT_COUNTS "SELECT day, is_month, kind, ledger, count FROM counts"
#define MONTH_END "(unixepoch(counts.day * 86400, 'unixepoch', '+1 month') / 86400)"
#define IS_GAME "kind NOT IN ('puzzle', 'lesson')"
#define IS_BETWEEN "day BETWEEN max(?1, 1) AND ?2 AND (NOT is_month OR " MONTH_END " <= ?2 + 1)"

/* What the days of a month's row add up to, in the same ledger. */
#define DAYS_OF_MONTH                                                                              \
    "(SELECT coalesce(sum(days.count), 0) FROM counts days"                                        \
    " WHERE days.day >= counts.day AND days.day < " MONTH_END " AND NOT days.is_month"             \
    " AND days.kind = counts.kind AND days.ledger = counts.ledger)"

void counts_table_add(Db *db, CountRow row, int64_t ledger)
{
    db_run(db,
           "INSERT INTO counts VALUES (?1, ?2, ?3, ?4, min(?5, ?6))"
           " ON CONFLICT DO UPDATE SET count = min(count + ?5, ?6)",
           PARAMS(sql_int(row.day), sql_int(row.is_month), sql_text(kind_name(row.kind)),
                  sql_int(ledger), sql_int(row.count), sql_int(MAX_COUNTED)));
}

void counts_table_read(Db *db, Usage *usage)
{
    bool by_day = usage->end - usage->periods[0].day == usage->count;
    Rows rows =
        db_select(db,
                  "SELECT day, kind, count FROM counts"
                  " WHERE day >= max(?, 1) AND day < ? AND is_month <= ? ORDER BY day",
                  PARAMS(sql_int(usage->periods[0].day), sql_int(usage->end), sql_int(!by_day)));
    for (int period = 0; rows_next(&rows);) {
        while (period + 1 < usage->count && rows_int(&rows, 0) >= usage->periods[period + 1].day)
            period++;
        int kind = kind_find(rows_text(&rows, 1));
        if (kind < 0)
            continue;
        int *total = &usage->periods[period].games[kind];
        int64_t sum = *total + rows_number(&rows, 2);
        *total = sum < MAX_COUNTED ? (int)sum : MAX_COUNTED;
    }
}

static void visit_day(const DayCount *day, bool is_month, CountVisitor *visit, void *context)
{
    for (int kind = 0; kind < KINDS; kind++)
        if (day->games[kind])
            visit(context, (CountRow){day->day, is_month, kind, day->games[kind]});
}

void counts_table_list(Db *db, bool games_by_date, CountVisitor *visit, void *context)
{
    DayCount day = {0};
    bool is_month = false;
    Rows rows = db_select(db,
                          "SELECT day, is_month AND NOT ?1, kind, count FROM counts"
                          " WHERE NOT ?1 OR " IS_GAME " ORDER BY day, is_month",
                          PARAMS(sql_int(games_by_date)));
    while (rows_next(&rows)) {
        if (rows_int(&rows, 0) != day.day || rows_int(&rows, 1) != is_month) {
            visit_day(&day, is_month, visit, context);
            day = (DayCount){.day = rows_int(&rows, 0)};
            is_month = rows_int(&rows, 1);
        }
        int kind = kind_find(rows_text(&rows, 2));
        if (kind >= 0)
            day.games[kind] += rows_int(&rows, 3);
    }
    visit_day(&day, is_month, visit, context);
}

static bool is_sound(const Rows *row)
{
    return rows_is_within(row, 0, 0, LAST_DAY) && rows_is_within(row, 1, 0, 1) &&
           (!rows_int(row, 1) || date_of(rows_int(row, 0)).day == 1) &&
           kind_find(rows_text(row, 2)) >= 0 && rows_is_within(row, 4, 0, MAX_COUNTED);
}

/* One copy may still have the days that the other knows only as a month, so months are compared
 * whole, and the days are then taken off again. */
static void merge_rows(Db *db, Db *from)
{
    static const char INSERT[] = "INSERT INTO counts VALUES (?, ?, ?, ?, ?)"
                                 " ON CONFLICT DO UPDATE SET count = max(count, excluded.count)";
    db_script(db, "UPDATE counts SET count = count + " DAYS_OF_MONTH " WHERE is_month");
    /* The second pass comes from the other end, for all that lies behind a damaged page. */
    rows_copy(db_select(from, SELECT_COUNTS " WHERE NOT is_month", NULL), is_sound, db, INSERT);
    int error = db_take_error(from);
    if (error)
        rows_copy(db_select(from, SELECT_COUNTS " WHERE NOT is_month ORDER BY day DESC", NULL),
                  is_sound, db, INSERT);
    rows_copy(db_select(from,
                        "SELECT day, is_month, kind, ledger, min(count + " DAYS_OF_MONTH ", ?)"
                        " FROM counts WHERE is_month",
                        PARAMS(sql_int(MAX_COUNTED))),
              is_sound, db, INSERT);
    db_check(from, error);
    db_script(db, "UPDATE counts SET count = count - " DAYS_OF_MONTH " WHERE is_month;"
                  "DELETE FROM counts WHERE count <= 0");
}

void counts_table_merge(Db *db, Db *from)
{
    if (!from->error)
        merge_rows(db, from);
}

void counts_table_restore(Db *db, Db *from)
{
    db_script(db, "INSERT INTO restored_counts"
                  " SELECT day, is_month, kind, ledger, -count FROM counts");
    counts_table_merge(db, from);
    db_script(db, "INSERT INTO restored_counts " SELECT_COUNTS " WHERE true"
                  " ON CONFLICT DO UPDATE SET count = count + excluded.count;"
                  "DELETE FROM restored_counts WHERE count = 0");
}

void counts_table_undo(Db *db)
{
    db_script(db, "INSERT INTO counts SELECT day, is_month, kind, ledger, -count"
                  " FROM restored_counts WHERE true"
                  " ON CONFLICT DO UPDATE SET count = count + excluded.count;"
                  "DELETE FROM counts WHERE count <= 0");
    counts_table_forget_restore(db);
}

void counts_table_forget_restore(Db *db)
{
    db_script(db, "DELETE FROM restored_counts");
}

void counts_table_clear(Db *db, int first_day, int last_day)
{
    const Param *days = PARAMS(sql_int(first_day), sql_int(last_day));
    db_run(db, "DELETE FROM counts WHERE " IS_BETWEEN, days);
    db_run(db, "DELETE FROM restored_counts AS counts WHERE " IS_BETWEEN, days);
}

int counts_table_games_between(Db *db, int first_day, int last_day)
{
    return (int)db_number(db, "SELECT sum(count) FROM counts WHERE " IS_GAME " AND " IS_BETWEEN,
                          PARAMS(sql_int(first_day), sql_int(last_day)));
}
