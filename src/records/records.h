/* A table's records: opening them whatever state the folder is in, and getting through damage.
 * Whenever the file cannot be used, the records are in memory until it can. Every call may wait for
 * the disk, and only one thread at a time may make them. */
#ifndef RECORDS_RECORDS_H
#define RECORDS_RECORDS_H

#include "records/database.h"
#include "records/folder.h"
#include "records/model/facts.h"
#include "settings/settings.h"

typedef enum {
    RECORDS_TO_READ, /* nothing in the folder changes */
    RECORDS_TO_PLAY, /* the same, if another game has the folder */
    RECORDS_TO_EDIT, /* beside a running game, if there is one */
} RecordsAccess;

typedef struct {
    Path folder;
    RecordsAccess access;
    Settings in_files; /* for an import */
    Db db;
    int lock;            /* as from folder_lock */
    bool is_on_disk;     /* if not, `db` is in memory */
    bool has_news;       /* in memory, that the disk should get */
    const char *aside;   /* the stem under which the file that is in the way then goes, or NULL */
    SavingState refusal; /* why the disk will never get them, if so */
    SavingState failure; /* of the last try to store something */
    int recoveries;
    bool has_imported; /* files that are still in the folder */
    bool has_complained, lacks_something;
} Records;

/* It always gives usable records, unless memory is out. `lacks_something` says that they are not
 * all that the folder should have held; the cause is logged. */
void records_open(Records *records, const Path *folder, RecordsAccess access,
                  const Settings *in_files);
void records_close(Records *records);

/* If it meets damage it is run again, on the recovered records. It may give up by SQLITE_ABORT. */
typedef void RecordsWork(Db *db, void *context);

bool records_read(Records *records, RecordsWork *work, void *context);

/* As one transaction. True if that is on the disk; if not, nothing has changed. */
bool records_store(Records *records, RecordsWork *work, void *context);

/* The same, but records that are in memory take it too. True if they have taken it. */
bool records_change(Records *records, RecordsWork *work, void *context);

/* Tries to put records that are in memory on the disk, if they have news. True if nothing waits. */
bool records_settle(Records *records);

/* For damage that was found by other means. */
void records_recover(Records *records);

/* Takes in any files of an earlier version, and any records that were set aside unread. */
void records_take_in(Records *records);

RecordsStatus records_status(Records *records);

#endif
