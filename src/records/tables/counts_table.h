/* The table of counts. Whoever changes it also calls facts_note_use. */
#ifndef RECORDS_TABLES_COUNTS_TABLE_H
#define RECORDS_TABLES_COUNTS_TABLE_H

#include "records/model/exports.h"
#include "records/sql.h"

void counts_table_add(Db *db, CountRow row, int64_t ledger);

/* Fills in the periods. What is known only by its month is left out of single days. */
void counts_table_read(Db *db, Usage *usage);

/* In the order of their days, with all ledgers added up. With `games_by_date` only the games come,
 * and a month's are added to those of its first day. */
typedef void CountVisitor(void *context, CountRow row);
void counts_table_list(Db *db, bool games_by_date, CountVisitor *visit, void *context);

/* Takes whatever `from` has counted that `db` has not. */
void counts_table_merge(Db *db, Db *from);

/* The same, and notes what it adds for counts_table_undo. */
void counts_table_restore(Db *db, Db *from);
void counts_table_undo(Db *db);
void counts_table_forget_restore(Db *db);

/* Both days count. A month goes only if all its days do. */
void counts_table_clear(Db *db, int first_day, int last_day);

/* How many games that would remove. */
int counts_table_games_between(Db *db, int first_day, int last_day);

#endif
