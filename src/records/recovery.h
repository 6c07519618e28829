/* Going on after damage. */
#ifndef RECORDS_RECOVERY_H
#define RECORDS_RECOVERY_H

#include "records/database.h"
#include "records/folder.h"

/* The newest sound snapshot, in memory, with whatever can still be read from `damaged` on top of
 * it. Its facts say what was lost. `damaged` may be none, and is changed. */
Db recovery_rebuild(const Path *folder, Bytes damaged);

/* Merges in records that were set aside unread, and can now be read. They are changed. */
void recovery_take_back(Db *db, Bytes file);

#endif
