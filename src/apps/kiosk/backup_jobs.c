#include "apps/kiosk/job_handlers.h"

#include "records/database.h"
#include "records/tables/counts_table.h"
#include "records/tables/facts_table.h"
#include "records/tables/games_table.h"

typedef struct {
    RunningJob *job;
    Db backup;
} Saving;

static void make_backup(Db *db, void *context)
{
    Saving *saving = context;
    const RunningJob *job = saving->job;
    BackupOrder order = {job->request.kind == JOB_SAVE_SETUP ? SCOPE_SETUP : SCOPE_BACKUP,
                         &job->settings.in_force, job->request.local_seconds,
                         keeper_unsaved(job->keeper)};
    db_close(&saving->backup);
    saving->backup = backup_make(db, &order);
}

/* What the owner is told comes from the file as the stick gives it back. */
static void read_back(RunningJob *job, Bytes written)
{
    Bytes file = job_read_file(job, BACKUP_LARGEST);
    Backup backup = {0};
    if (job->reply.result == RESULT_DONE &&
        (file.size != written.size || memcmp(file.data, written.data, file.size) != 0 ||
         backup_open(file, &backup) != RESULT_DONE))
        job->reply.result = RESULT_NOT_READ_BACK;
    BackupSummary *summary =
        job->reply.result == RESULT_DONE ? job_reply_with(job, sizeof *summary) : NULL;
    if (summary)
        *summary = backup.summary;
    backup_close(&backup);
    free(file.data);
}

/* Records that are being left alone are not the ones that a backup would hold. */
void run_save_backup(RunningJob *job)
{
    Saving saving = {.job = job};
    if (keeper_status(job->keeper).saving == SAVING_LATER_VERSION)
        job->reply.result = RESULT_LATER_RECORDS;
    else if (job_read(job, make_backup, &saving)) {
        Bytes file = database_bytes(&saving.backup);
        job->reply.result = !file.data ? RESULT_FAILED
                            : file.size > BACKUP_LARGEST
                                ? RESULT_TOO_LARGE
                                : job->stick.write(job->request.name, file.data, file.size);
        if (file.data && job->reply.result == RESULT_DONE)
            read_back(job, file);
    }
    db_close(&saving.backup);
    if (job->reply.result != RESULT_DONE || job->request.kind != JOB_SAVE_BACKUP)
        return;
    ChangeList note = {0};
    change_list_add(&note,
                    (Change){.kind = CHANGE_BACKUP_SAVED, .saved_at = job->request.local_seconds});
    keeper_put(job->keeper, &note);
    keeper_take(job->keeper);
    keeper_release(job->keeper);
}

typedef struct {
    RunningJob *job;
    Bytes file;
    Backup backup;
} Loading;

static bool begin_loading(Loading *loading)
{
    RunningJob *job = loading->job;
    loading->file = job_read_file(job, BACKUP_LARGEST);
    if (job->reply.result == RESULT_DONE)
        job->reply.result = backup_open(loading->file, &loading->backup);
    return job->reply.result == RESULT_DONE;
}

static void end_loading(Loading *loading)
{
    if (loading->backup.db.error && loading->job->reply.result != RESULT_LATER_FILE)
        loading->job->reply.result = RESULT_DAMAGED_FILE;
    backup_close(&loading->backup);
    free(loading->file.data);
}

static void preview(Db *db, void *context)
{
    Loading *loading = context;
    RunningJob *job = loading->job;
    *(RestorePreview *)job->reply.data = restore_preview(db, &loading->backup, &job->settings);
}

void run_read_backup(RunningJob *job)
{
    Loading loading = {.job = job};
    if (begin_loading(&loading) && loading.backup.summary.scope != (Scope)job->request.numbers[0])
        job->reply.result = RESULT_WRONG_FILE;
    if (job->reply.result == RESULT_DONE && job_reply_with(job, sizeof(RestorePreview)))
        job_read(job, preview, &loading);
    end_loading(&loading);
}

static void restore(Db *db, void *context)
{
    Loading *loading = context;
    restore_apply(db, &loading->backup, &loading->job->settings, loading->job->request.data);
}

void run_restore(RunningJob *job)
{
    const RestoreChoice *choice = job->request.data;
    Loading loading = {.job = job};
    if (begin_loading(&loading) && loading.backup.fingerprint != choice->fingerprint)
        job->reply.result = RESULT_NO_FILE;
    if (job->reply.result == RESULT_DONE && job_store(job, restore, &loading) && choice->is_own &&
        choice->parts & 1U << PART_RECORDS) {
        job->left_game = current_game_read(&loading.backup.db);
        db_take_error(&loading.backup.db);
    }
    end_loading(&loading);
}

static void undo(Db *db, void *unused)
{
    (void)unused;
    restore_undo(db);
}

void run_undo_restore(RunningJob *job)
{
    job_store(job, undo, NULL);
}

typedef struct {
    RunningJob *job;
    YearReport *report;
    Usage usages[REPORT_MAX_TABLES];
} Gathering;

static Usage read_year(Db *db, const RunningJob *job)
{
    Usage usage = usage_for_report((int)job->request.numbers[0]);
    counts_table_read(db, &usage);
    return usage;
}

static void read_own_year(Db *db, void *context)
{
    Gathering *gathering = context;
    int64_t id = fact_get(db, FACT_TABLE_ID);
    gathering->report->tables[0] = (ReportedTable){
        id, table_name(&gathering->job->settings.in_force, id), .saved_at = INT64_MAX};
    gathering->report->table_count = 1;
    gathering->usages[0] = read_year(db, gathering->job);
}

/* A backup of 0.2.0 has no id, and so goes by its name. */
static bool is_same_table(const ReportedTable *table, const BackupSummary *backup)
{
    return table->id && backup->table_id ? table->id == backup->table_id
                                         : strcmp(table->name.text, backup->table.text) == 0;
}

/* Only each table's newest backup counts. False if it cannot be used. */
static bool add_backup(Gathering *gathering, Backup *backup)
{
    YearReport *report = gathering->report;
    const BackupSummary *summary = &backup->summary;
    int place = 0;
    while (place < report->table_count && !is_same_table(&report->tables[place], summary))
        place++;
    if (place < report->table_count && report->tables[place].saved_at >= summary->saved_at)
        return true;
    Db checked = database_new(DATABASE_BACKUP);
    db_begin(&checked);
    counts_table_merge(&checked, &backup->db);
    Usage usage = read_year(&checked, gathering->job);
    bool is_sound = db_commit(&checked) && !backup->db.error && place < REPORT_MAX_TABLES;
    db_close(&checked);
    if (is_sound) {
        gathering->usages[place] = usage;
        report->tables[place] =
            (ReportedTable){summary->table_id, summary->table, .saved_at = summary->saved_at};
        report->table_count += place == report->table_count;
    }
    return is_sound;
}

static void gather_backups(Gathering *gathering)
{
    RunningJob *job = gathering->job;
    void *list = NULL;
    size_t size = 0;
    job->reply.result = job->stick.list(".ckbackup", &list, &size);
    for (size_t i = 0; i < size / sizeof(StickFile) && job->reply.result == RESULT_DONE; i++) {
        memcpy(job->request.name, ((const StickFile *)list)[i].name, sizeof job->request.name);
        Bytes file = job_read_file(job, BACKUP_LARGEST);
        Backup backup = {0};
        gathering->report->left_out += job->reply.result != RESULT_DONE ||
                                       backup_open(file, &backup) != RESULT_DONE ||
                                       !add_backup(gathering, &backup);
        if (job->reply.result == RESULT_TOO_LARGE)
            job->reply.result = RESULT_DONE;
        backup_close(&backup);
        free(file.data);
    }
    free(list);
}

void run_read_year(RunningJob *job)
{
    YearReport *report = job_reply_with(job, sizeof *report);
    Gathering gathering = {job, .report = report};
    if (!report || !job_read(job, read_own_year, &gathering))
        return;
    if (job->request.numbers[1])
        gather_backups(&gathering);
    report->usage = usage_for_report((int)job->request.numbers[0]);
    for (int table = 0; table < report->table_count; table++) {
        for (int period = 0; period < report->usage.count; period++) {
            const DayCount *use = &gathering.usages[table].periods[period];
            counts_add(&report->usage.periods[period], use);
            if (period > 0)
                counts_add(&report->tables[table].year, use);
        }
    }
}
