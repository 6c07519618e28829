#include "ui/stick/task.h"

#include "images/image_file.h"
#include "storage/exports.h"
#include "storage/stored_club.h"
#include "ui/stick/report.h"

#include <stdlib.h>

static const struct {
    const char *endings;
    MachineRequestKind first; /* that reads its file, or writes it */
    MachineRequestKind keep;  /* what was read */
    size_t largest;           /* 0 if it reads none */
} KINDS_OF_TASK[TASKS] = {
    [TASK_SAVE_BACKUP] = {".ckbackup", .first = MACHINE_SAVE_BACKUP},
    [TASK_RESTORE] = {".ckbackup", MACHINE_READ_FILE, MACHINE_RESTORE, BACKUP_LARGEST},
    [TASK_SAVE_SETUP] = {".cksetup", .first = MACHINE_SAVE_SETUP},
    [TASK_LOAD_SETUP] = {".cksetup", MACHINE_READ_FILE, MACHINE_RESTORE, BACKUP_LARGEST},
    [TASK_LOGO] = {".png .jpg .jpeg", MACHINE_READ_LOGO, MACHINE_KEEP_LOGO, IMAGE_LARGEST_FILE},
    [TASK_CLUB] = {".pdn", MACHINE_READ_CLUB, MACHINE_KEEP_CLUB, CLUB_LARGEST_FILE},
    [TASK_COUNTS] = {".csv", .first = MACHINE_WRITE_FILE},
    [TASK_REPORT] = {".html", .first = MACHINE_WRITE_FILE},
    [TASK_GAMES] = {".pdn", .first = MACHINE_WRITE_FILE},
};

size_t task_largest_file(const StickTask *task)
{
    return KINDS_OF_TASK[task->kind].largest;
}

bool task_reads(const StickTask *task)
{
    return task_largest_file(task) > 0;
}

bool task_is_locked(const Context *context, TaskKind kind)
{
    return (kind == TASK_LOGO && stored_file_is_locked(STATE_LOGO, &context->venue.settings)) ||
           (kind == TASK_CLUB && stored_file_is_locked(STATE_CLUB, &context->venue.settings));
}

int task_years(const Context *context, int *years, int most)
{
    int this_year = date_of(context->venue.today).year;
    int first_day = min_int(counts_first_day(&context->venue.counts), context->venue.today);
    int count = 0;
    for (int year = this_year; year >= date_of(first_day).year && count < most; year--) {
        DayCount use = counts_in_months(&context->venue.counts, year, 1, MONTHS_A_YEAR);
        if (year == this_year || counts_sum(&use, 0, KINDS))
            years[count++] = year;
    }
    return count;
}

static void fail(StickTask *task, MachineResult result)
{
    task->step = STEP_FAILED;
    task->result = result;
}

/* Takes over `data`. */
static void ask(StickTask *task, MachineRequestKind kind, const char *name, Bytes data)
{
    MachineRequest request = {.kind = kind,
                              .local_seconds = task->context->venue.local_seconds,
                              .data = data.data,
                              .size = data.size};
    snprintf(request.name, sizeof request.name, "%s", name);
    task->request = requests_ask_machine(&task->context->requests, request);
    task->step = STEP_WORKING;
}

static Bytes make_export(const StickTask *task)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return (Bytes){0};
    const Context *context = task->context;
    bool whole = true;
    if (task->kind == TASK_REPORT)
        report_write(context, task->year, out);
    else if (task->kind == TASK_GAMES)
        whole = archive_write_pdn(&context->venue.archive,
                                  export_place(&context->venue.settings).text, out);
    else
        export_counts(&context->venue.counts, &context->venue.settings, out);
    whole &= !ferror(out);
    if (fclose(out) == 0 && whole)
        return (Bytes){(uint8_t *)text, size};
    free(text);
    return (Bytes){0};
}

static void start(StickTask *task)
{
    const Context *context = task->context;
    const char *endings = KINDS_OF_TASK[task->kind].endings;
    MachineRequestKind kind = KINDS_OF_TASK[task->kind].first;
    task->removes = false;
    if (task_reads(task)) {
        ask(task, MACHINE_LIST_FILES, endings, (Bytes){0});
        return;
    }
    snprintf(task->name, sizeof task->name, "%s",
             export_file_name(&context->venue.settings, task->year, context->venue.local_seconds,
                              endings)
                 .text);
    Bytes data = kind == MACHINE_WRITE_FILE ? make_export(task) : (Bytes){0};
    if (kind == MACHINE_WRITE_FILE && !data.data)
        fail(task, MACHINE_FAILED);
    else
        ask(task, kind, task->name, data);
}

static void drop_content(StickTask *task)
{
    free(task->content.data);
    task->content = (Bytes){0};
    task->logo = (Logo){0};
    task->club = (ClubSummary){0};
}

void task_end(StickTask *task)
{
    if (task->step == STEP_WORKING)
        requests_drop_machine(&task->context->requests);
    drop_content(task);
    free(task->files);
    *task = (StickTask){.context = task->context};
}

void task_begin(StickTask *task, Context *context, TaskKind kind)
{
    task_end(task);
    task->context = context;
    task->kind = kind;
    int years[2] = {0};
    if (kind == TASK_LOGO || kind == TASK_CLUB) {
        task->step = STEP_CURRENT;
    } else if (kind == TASK_REPORT && task_years(context, years, 2) > 1) {
        task->step = STEP_YEARS;
    } else {
        task->year = years[0];
        start(task);
    }
}

static void go_back(StickTask *task)
{
    drop_content(task);
    if (task->step == STEP_PREVIEW)
        task->step = STEP_FILES;
    else if (task->step == STEP_REMOVE)
        task->step = STEP_CURRENT;
    else
        task_end(task);
}

static void confirm(StickTask *task)
{
    if (task_is_locked(task->context, task->kind)) { /* since the task began */
        task_end(task);
        return;
    }
    Bytes content = task->content;
    task->content = (Bytes){0};
    drop_content(task);
    ask(task, KINDS_OF_TASK[task->kind].keep, "", content);
}

void task_act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    (void)now;
    StickTask *task = state;
    if (action.kind == ACTION_TASK_BACK) {
        go_back(task);
    } else if (action.kind == ACTION_TASK_START || action.kind == ACTION_TASK_YEAR) {
        task->year = action.kind == ACTION_TASK_YEAR ? action.value : task->year;
        start(task);
    } else if (action.kind == ACTION_TASK_SCROLL) {
        task->first_shown = action.value;
    } else if (action.kind == ACTION_TASK_FILE) {
        snprintf(task->name, sizeof task->name, "%s", task->files[action.value].name);
        ask(task, KINDS_OF_TASK[task->kind].first, task->name,
            (Bytes){.size = task_largest_file(task)});
    } else if (action.kind == ACTION_TASK_ASK_REMOVAL) {
        task->removes = true;
        task->step = STEP_REMOVE;
    } else if (action.kind == ACTION_TASK_CONFIRM) {
        confirm(task);
    }
}

static MachineResult look_at_backup(StickTask *task)
{
    static const MachineResult RESULTS[] = {[BACKUP_SOUND] = MACHINE_DONE,
                                            [BACKUP_OTHER_KIND] = MACHINE_WRONG_FILE,
                                            [BACKUP_DAMAGED] = MACHINE_DAMAGED_FILE,
                                            [BACKUP_TOO_NEW] = MACHINE_LATER_FILE};
    BackupResult result = backup_open(task->content, &task->backup);
    if (result != BACKUP_SOUND)
        return RESULTS[result];
    Settings trial = task->context->venue.settings;
    task->locked = backup_apply(&task->backup, &trial);
    bool is_backup = task->backup.scope == SCOPE_BACKUP;
    return is_backup == (task->kind == TASK_RESTORE) ? MACHINE_DONE : MACHINE_WRONG_FILE;
}

static void note_fault(void *context, const char *message)
{
    ClubSummary *summary = context;
    if (summary->faults_kept < TASK_MOST_FAULTS)
        snprintf(summary->faults[summary->faults_kept++].message, CHECKERS_ERROR_SIZE, "%s",
                 message);
}

static MachineResult look_at_club(StickTask *task)
{
    ClubSummary *summary = &task->club;
    char *text = bytes_to_text(task->content);
    const char *pdn = text ? stored_club_open(text, &(const char *){NULL}) : NULL;
    Club club = {.usual = (DraughtsVariant)task->context->venue.settings.variant};
    summary->fault_count = pdn ? club_read(&club, pdn, note_fault, summary) : 0;
    summary->games = club.game_count;
    summary->problems = club.problem_count;
    summary->listed = club.catalogue.count;
    club_free(&club);
    free(text);
    return summary->games || summary->problems ? MACHINE_DONE : MACHINE_WRONG_FILE;
}

static MachineResult look_at_content(StickTask *task)
{
    if (task->kind == TASK_LOGO)
        return logo_parse(task->content, &task->logo, &(const char *){NULL}) ? MACHINE_DONE
                                                                             : MACHINE_FAILED;
    return task->kind == TASK_CLUB ? look_at_club(task) : look_at_backup(task);
}

void task_hear(void *state, MachineReply *reply, Millis now)
{
    (void)now;
    StickTask *task = state;
    if (task->step != STEP_WORKING || reply->id != task->request)
        return;
    drop_content(task);
    MachineResult result = reply->result;
    task->step = STEP_DONE;
    if (result == MACHINE_DONE && reply->kind == MACHINE_LIST_FILES) {
        free(task->files);
        task->files = reply->data;
        task->file_count = (int)(reply->size / sizeof(StickFile));
        task->first_shown = 0;
        task->step = STEP_FILES;
        reply->data = NULL;
    } else if (result == MACHINE_DONE && task_reads(task) &&
               reply->kind == KINDS_OF_TASK[task->kind].first) {
        task->content = (Bytes){reply->data, reply->size};
        task->step = STEP_PREVIEW;
        reply->data = NULL;
        result = look_at_content(task);
    }
    if (result != MACHINE_DONE)
        fail(task, result);
}

/* An owner who has gone to find a stick gets as long as a player does. */
void task_status(const void *state, ScreenStatus *status)
{
    const StickTask *task = state;
    if (task->step != STEP_NONE && task->step != STEP_DONE)
        status->stake = STAKE_GAME;
}

void task_close(void *state, Millis now)
{
    (void)now;
    task_end(state);
}
