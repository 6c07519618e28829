#include "records/records.h"

#include "platform/files/atomic_file.h"
#include "platform/files/text_file.h"
#include "platform/posix/log.h"
#include "records/import/old_folder.h"
#include "records/pages.h"
#include "records/recovery.h"
#include "records/snapshots.h"
#include "records/tables/facts_table.h"

#include <errno.h>
#include <unistd.h>

enum { MACHINE_ID_LARGEST = 64 };

static const char DAMAGED[] = "damaged", UNREAD[] = "unread";

static Path path_of(const Records *records, const char *name)
{
    return folder_path(&records->folder, name);
}

static bool may_change_folder(const Records *records)
{
    return records->access != RECORDS_TO_READ && records->lock != FOLDER_TAKEN && !records->refusal;
}

static void go_on_in_memory(Records *records, Db db)
{
    db_close(&records->db);
    records->db = db;
    records->is_on_disk = false;
}

static void leave_to_other_game(Records *records)
{
    log_note("another game is using %s, so this one stores nothing; give it its own --state-dir",
             records->folder.text);
    records->refusal = SAVING_OTHER_GAME;
}

static bool fail(Records *records, int cause, const char *words)
{
    records->failure = cause == ENOSPC || cause == EDQUOT ? SAVING_DISK_FULL : SAVING_FAILS;
    if (!records->has_complained)
        log_note("cannot save %s: %s; play goes on, and this is not reported again",
                 path_of(records, RECORDS_FILE).text, words ? words : strerror(cause));
    records->has_complained = true;
    return false;
}

/* The file is left where it is until what takes its place is on the disk. */
static void rebuild(Records *records, const char *problem)
{
    Path path = path_of(records, RECORDS_FILE);
    db_close(&records->db);
    Bytes file = database_read_file(path.text);
    bool is_there = folder_has(&records->folder, RECORDS_FILE);
    records->aside = file.data ? DAMAGED : is_there ? UNREAD : NULL;
    if (database_is_of(file, DATABASE_RECORDS) && database_is_later(file)) {
        problem = "it is from a later version, so it is left alone and nothing is saved";
        records->refusal = SAVING_LATER_VERSION;
    }
    log_note("cannot use %s: %s; going on from the newest good state", path.text, problem);
    go_on_in_memory(records,
                    recovery_rebuild(&records->folder, records->refusal ? (Bytes){0} : file));
    database_free(file);
    if (records->refusal == SAVING_LATER_VERSION)
        fact_set(&records->db, FACT_DAMAGE_AT, 0);
    records->has_news = records->lacks_something = true;
    records->recoveries++;
}

void records_recover(Records *records)
{
    rebuild(records, "it is damaged");
    records_settle(records);
}

/* A power cut may have come between setting the old file aside and naming the new one. */
static void finish_replacing(Records *records)
{
    Path path = path_of(records, RECORDS_FILE ".new");
    Bytes draft = database_read_file(path.text);
    if (database_is_of(draft, DATABASE_RECORDS) && pages_are_sound(draft))
        rename(path.text, path_of(records, RECORDS_FILE).text);
    database_free(draft);
}

static void open_without_file(Records *records)
{
    if (snapshots_exist(&records->folder) ||
        folder_has(&records->folder, RECORDS_FILE "-journal")) {
        rebuild(records, "it is missing");
    } else {
        records->db = database_new(DATABASE_RECORDS);
        facts_begin_ledger(&records->db);
    }
}

static void open_file(Records *records)
{
    Path path = path_of(records, RECORDS_FILE);
    db_close(&records->db);
    records->db = database_open(path.text, true); /* a reader too must undo a cut-off change */
    records->is_on_disk = true;
    int error = records->db.error;
    if (error == SQLITE_BUSY || error == SQLITE_NOMEM)
        records->refusal = SAVING_FAILS; /* the file may well be sound */
    if (error)
        rebuild(records, database_is_damage(error) ? "it is damaged" : sqlite3_errstr(error));
}

/* 0 on a machine that has no id. */
static int64_t this_machine(void)
{
    char *id = text_file_read("/etc/machine-id", MACHINE_ID_LARGEST).text;
    int64_t digest = id && *id ? facts_digest(id, strlen(id)) : 0;
    free(id);
    return digest;
}

static void read_machine(Db *db, void *machine)
{
    *(int64_t *)machine = fact_get(db, FACT_MACHINE);
}

static void note_machine(Db *db, void *machine)
{
    if (fact_get(db, FACT_MACHINE)) {
        fact_set(db, FACT_TABLE_ID, 0);
        facts_begin_ledger(db);
        facts_note_edit(db);
    }
    fact_set(db, FACT_MACHINE, *(int64_t *)machine);
}

/* Records that turn up on another machine may be a copy, and two tables must not be one. */
static void follow_machine(Records *records)
{
    int64_t machine = this_machine();
    int64_t before = 0;
    bool had_news = records->has_news;
    if (machine && records_read(records, read_machine, &before) && before != machine)
        records_change(records, note_machine, &machine);
    records->has_news &= had_news; /* new records are not written for this alone */
}

void records_open(Records *records, const Path *folder, RecordsAccess access,
                  const Settings *in_files)
{
    *records = (Records){*folder, access, *in_files, .lock = FOLDER_MISSING};
    if (access != RECORDS_TO_READ)
        records->lock = folder_lock(folder, false);
    if (records->lock >= 0 && !folder_has(folder, RECORDS_FILE))
        finish_replacing(records);
    if (folder_has(folder, RECORDS_FILE))
        open_file(records);
    else
        open_without_file(records);
    if (access == RECORDS_TO_PLAY && records->lock == FOLDER_TAKEN) {
        leave_to_other_game(records);
        go_on_in_memory(records, database_copy_to_memory(&records->db));
    }
    if (access == RECORDS_TO_PLAY && !records->refusal)
        follow_machine(records);
    records_take_in(records);
    if (records->lock >= 0 && faccessat(records->lock, ".", W_OK, 0) != 0)
        fail(records, errno, NULL);
}

void records_close(Records *records)
{
    db_close(&records->db);
    if (records->lock >= 0)
        close(records->lock);
    records->lock = FOLDER_MISSING;
}

/* The folder may have been missing at the start, or been removed since. */
static bool claim_folder(Records *records)
{
    if (records->lock >= 0)
        close(records->lock);
    records->lock = folder_lock(&records->folder, true);
    if (records->lock == FOLDER_MISSING)
        return fail(records, errno, NULL);
    /* A file that has appeared was stored by another game, and ours would replace it unseen. */
    if (records->lock == FOLDER_TAKEN ||
        (!records->aside && folder_has(&records->folder, RECORDS_FILE)))
        leave_to_other_game(records);
    return !records->refusal;
}

/* The old journal must never be played back into the new file. */
static bool write_file(Records *records, Bytes bytes)
{
    Path path = path_of(records, RECORDS_FILE);
    Path aside = folder_next(&records->folder, records->aside ? records->aside : DAMAGED);
    if (!snapshots_make_room(&records->folder, (int64_t)bytes.size))
        return fail(records, ENOSPC, NULL);
    if (!atomic_file_remove(path_of(records, RECORDS_FILE "-journal").text) ||
        !atomic_file_write(path.text, bytes.data, bytes.size, aside.text))
        return fail(records, errno, NULL);
    if (records->aside)
        log_note("%s is set aside as %s", path.text, aside.text);
    records->aside = NULL;
    return true;
}

/* The old files go only once there are two copies again. */
static void finish_import(Records *records)
{
    if (!records->is_on_disk || !may_change_folder(records) || !records->has_imported)
        return;
    snapshot_make(&records->folder, &(Revision){0});
    old_folder_clear(&records->db, &records->folder);
    db_take_error(&records->db);
    records->has_imported = false;
}

bool records_settle(Records *records)
{
    if (records->is_on_disk || !records->has_news)
        return true;
    Bytes bytes = may_change_folder(records) ? database_bytes(&records->db) : (Bytes){0};
    if (!bytes.data || !claim_folder(records) || !write_file(records, bytes))
        return false;
    Db stored = database_open(path_of(records, RECORDS_FILE).text, true);
    if (stored.error) {
        fail(records, EIO, sqlite3_errstr(stored.error));
        records->refusal = SAVING_FAILS; /* or each try would leave a file behind */
        db_close(&stored);
        return false;
    }
    db_close(&records->db);
    records->db = stored;
    records->is_on_disk = true;
    records->has_news = false;
    records->failure = SAVING_WORKS;
    finish_import(records);
    return true;
}

/* After an error on the file. True if another try may go better. */
static bool mend(Records *records, int error)
{
    if (!records->is_on_disk)
        return false;
    if (database_is_damage(error)) {
        records_recover(records);
    } else if (error == SQLITE_READONLY_DBMOVED) { /* it was deleted, and is still open */
        go_on_in_memory(records, database_copy_to_memory(&records->db));
        records->has_news = true;
        records_settle(records);
    } else if ((error & 0xFF) == SQLITE_READONLY) { /* the disk may be writable by now */
        open_file(records);
    } else {
        return false;
    }
    return true;
}

typedef enum { READING, CHANGING, STORING } Purpose;

static int attempt(Records *records, Purpose purpose, RecordsWork *work, void *context)
{
    Db *db = &records->db;
    if (purpose == STORING && !records->is_on_disk)
        return SQLITE_CANTOPEN;
    db_begin(db);
    work(db, context);
    db_commit(db);
    return db_take_error(db);
}

static bool run(Records *records, Purpose purpose, RecordsWork *work, void *context)
{
    int error = attempt(records, purpose, work, context);
    if (error && mend(records, error))
        error = attempt(records, purpose, work, context);
    if (purpose == READING || error == SQLITE_ABORT)
        return !error;
    records->has_news |= !error && !records->is_on_disk;
    if (!records->is_on_disk)
        return !error;
    records->failure = SAVING_WORKS;
    return !error ||
           fail(records, error == SQLITE_FULL ? ENOSPC : records->db.cause, sqlite3_errstr(error));
}

bool records_read(Records *records, RecordsWork *work, void *context)
{
    return run(records, READING, work, context);
}

bool records_store(Records *records, RecordsWork *work, void *context)
{
    records->has_news |= !records->is_on_disk;
    return records_settle(records) && run(records, STORING, work, context);
}

bool records_change(Records *records, RecordsWork *work, void *context)
{
    return run(records, CHANGING, work, context);
}

static void import_old_files(Db *db, void *context)
{
    Records *records = context;
    records->lacks_something |= !old_folder_import(db, &records->folder, &records->in_files);
}

static void take_back(Db *db, void *file)
{
    recovery_take_back(db, *(Bytes *)file);
}

void records_take_in(Records *records)
{
    const Path *folder = &records->folder;
    if ((!records->is_on_disk || may_change_folder(records)) && old_folder_has_files(folder))
        records->has_imported |= records_change(records, import_old_files, records);
    records_settle(records);
    finish_import(records);
    for (int number = INT_MAX;
         may_change_folder(records) && (number = folder_number_before(folder, UNREAD, number));) {
        Path path = folder_numbered(folder, UNREAD, number);
        Bytes file = database_read_file(path.text);
        if (file.data && records_store(records, take_back, &file))
            rename(path.text, folder_next(folder, DAMAGED).text);
        database_free(file);
    }
}

static void read_facts(Db *db, void *facts)
{
    facts_read(db, facts);
}

RecordsStatus records_status(Records *records)
{
    RecordsStatus status = {0};
    records_read(records, read_facts, status.facts);
    status.saving = records->refusal ? records->refusal : records->failure;
    return status;
}
