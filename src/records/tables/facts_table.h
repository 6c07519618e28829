/* The table of facts. */
#ifndef RECORDS_TABLES_FACTS_TABLE_H
#define RECORDS_TABLES_FACTS_TABLE_H

#include "records/model/facts.h"
#include "records/sql.h"

int64_t fact_get(Db *db, Fact fact);
void fact_set(Db *db, Fact fact, int64_t value);
void facts_read(Db *db, int64_t facts[FACTS]);
void facts_copy(Db *db, Db *from);

/* Call one of these with each change, so that a snapshot follows. The first is for the counts and
 * the games, and works their totals out anew. The second is for what the owner has changed. */
void facts_note_use(Db *db);
void facts_note_edit(Db *db);

/* Adds to any damage that the owner has not yet seen. */
void facts_note_damage(Db *db, int cost, int64_t good_until);

/* Call it wherever counts may have shrunk. It gives new records their table's id too. */
void facts_begin_ledger(Db *db);

/* For an id: never 0. */
int64_t facts_random_id(void);
int64_t facts_digest(const void *data, size_t size);

#endif
