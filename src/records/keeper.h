/* The records of a running game, behind two threads: one stores changes, and tries again after a
 * failure; the other checks the files and makes snapshots. */
#ifndef RECORDS_KEEPER_H
#define RECORDS_KEEPER_H

#include "records/model/change.h"
#include "records/records.h"

typedef struct Keeper Keeper;

/* As records_open, with no thread yet. NULL, with the cause logged, on failure. */
Keeper *keeper_open(const Path *folder, RecordsAccess access, const Settings *in_files);

/* False, with the cause logged, on failure. */
bool keeper_start(Keeper *keeper);

/* Gives what waits a last try, and makes a snapshot if the owner has changed anything. */
void keeper_stop(Keeper *keeper);

/* The same, and frees it. */
void keeper_close(Keeper *keeper);

/* These never wait for the disk. The first empties the list, which is stored all at once. */
void keeper_put(Keeper *keeper, ChangeList *changes);
RecordsStatus keeper_status(Keeper *keeper);

/* The settings among the changes that are not yet in the records. */
SettingSet keeper_unsaved_settings(Keeper *keeper);

/* Readable after a recovery, when all should be read anew, until keeper_take_news. */
int keeper_descriptor(const Keeper *keeper);
bool keeper_take_news(Keeper *keeper);

/* The rest wait for the disk. Between these two calls the records are the caller's, with all the
 * changes in them that could be stored. */
Records *keeper_take(Keeper *keeper);
void keeper_release(Keeper *keeper);

/* Meanwhile, those that could not. */
const ChangeList *keeper_unsaved(const Keeper *keeper);

/* What the second thread does: the first at a start, the other when a snapshot is due. */
void keeper_check(Keeper *keeper);
void keeper_snapshot(Keeper *keeper);

/* By clock_milliseconds; INT64_MAX while the newest snapshot has all. */
int64_t keeper_snapshot_due_at(Keeper *keeper);

#endif
