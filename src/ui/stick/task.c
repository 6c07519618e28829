/* A task's steps: what each touch asks of the stick, and where each reply leads. */
#include "ui/stick/stick.h"

#include "images/image_file.h"
#include "records/model/exports.h"
#include "ui/stick/report.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *endings;
    JobKind first;  /* that reads its file, or writes it */
    JobKind keep;   /* what was read */
    size_t largest; /* 0 if it reads none */
} KINDS_OF_TASK[TASKS] = {
    [TASK_SAVE_BACKUP] = {".ckbackup", .first = JOB_SAVE_BACKUP},
    [TASK_RESTORE] = {".ckbackup", JOB_READ_BACKUP, JOB_RESTORE, BACKUP_LARGEST},
    [TASK_SAVE_SETUP] = {".cksetup", .first = JOB_SAVE_SETUP},
    [TASK_LOAD_SETUP] = {".cksetup", JOB_READ_BACKUP, JOB_RESTORE, BACKUP_LARGEST},
    [TASK_LOGO] = {".png .jpg .jpeg", JOB_READ_LOGO, JOB_KEEP_LOGO, IMAGE_LARGEST_FILE},
    [TASK_CLUB] = {".pdn", JOB_READ_CLUB, JOB_KEEP_CLUB, CLUB_LARGEST_FILE},
    [TASK_COUNTS] = {".csv", .first = JOB_SAVE_COUNTS},
    [TASK_REPORT] = {".html", .first = JOB_READ_YEAR},
    [TASK_GAMES] = {".pdn", .first = JOB_SAVE_GAMES},
    [TASK_STUDIES] = {".pdn", .first = JOB_SAVE_STUDIES},
    [TASK_UNDO] = {.keep = JOB_UNDO_RESTORE},
    [TASK_UPDATE] = {".raucb", JOB_UPDATE, JOB_UPDATE, SIZE_MAX},
    [TASK_MEMBERS] = {".csv", JOB_READ_MEMBERS, JOB_KEEP_MEMBERS, MEMBERS_LARGEST_FILE},
    [TASK_EVENING] = {"", .first = JOB_SAVE_EVENING},
};

size_t task_largest_file(const StickTask *task)
{
    return task_reads(task) ? KINDS_OF_TASK[task->kind].largest : LARGEST_STICK_FILE;
}

bool task_reads(const StickTask *task)
{
    return KINDS_OF_TASK[task->kind].largest > 0;
}

bool task_is_locked(const Venue *venue, TaskKind kind)
{
    return (kind == TASK_LOGO && setting_is_locked(&venue->settings, setting_find("venue"))) ||
           (kind == TASK_CLUB && setting_is_locked(&venue->settings, setting_find("pdn_file")));
}

static void fail(StickTask *task, JobResult result)
{
    task->step = STEP_FAILED;
    task->result = result;
}

/* The request gets a copy of `data`. */
static void ask(StickTask *task, JobRequest request, const char *name, Bytes data)
{
    request.local_seconds = task->context->venue.local_seconds;
    snprintf(request.name, sizeof request.name, "%s", name);
    task->request =
        requests_start_job_with(&task->context->requests, request, data.data, data.size);
    task->step = STEP_WORKING;
    if (!task->request)
        fail(task, RESULT_FAILED);
}

static void start(StickTask *task)
{
    const Venue *venue = &task->context->venue;
    const char *endings = KINDS_OF_TASK[task->kind].endings;
    task->removes = false;
    task->update = (Update){0};
    if (task_reads(task)) {
        ask(task, (JobRequest){.kind = JOB_LIST_FILES}, endings, (Bytes){0});
        return;
    }
    SettingText table = table_name(&venue->settings, venue->records.facts[FACT_TABLE_ID]);
    const char *whose = task->covers_all_tables
                            ? translate(LANGUAGES[venue->settings.language], "All tables")
                            : table.text;
    snprintf(task->name, sizeof task->name, "%s",
             export_file_name(whose, task->year, venue->local_seconds, endings).text);
    ask(task,
        (JobRequest){
            .kind = KINDS_OF_TASK[task->kind].first,
            .numbers = {task->evening ? task->evening : task->year, task->covers_all_tables}},
        task->name, bytes_of_text(task->evening_page));
}

static void drop_content(StickTask *task)
{
    free(task->logo_bytes.data);
    task->logo_bytes = (Bytes){0};
    task->logo = (Logo){0};
    task->club = (ClubPreview){0};
    task->members = (MembersPreview){0};
    task->update = (Update){0};
}

static void task_end(StickTask *task)
{
    if (task->step == STEP_WORKING)
        requests_drop_job(&task->context->requests);
    drop_content(task);
    free(task->evening_page);
    free(task->files);
    *task = (StickTask){.context = task->context};
}

void task_begin(StickTask *task, Context *context, TaskKind kind)
{
    task_end(task);
    task->context = context;
    task->kind = kind;
    task->removes = kind == TASK_UNDO;
    if (kind == TASK_LOGO || kind == TASK_CLUB)
        task->step = STEP_CURRENT;
    else if (kind == TASK_REPORT)
        task->step = STEP_YEARS;
    else if (kind == TASK_UNDO)
        task->step = STEP_REMOVE;
    else if (kind == TASK_UPDATE && update_is_under_way(context->venue.health.update))
        update_take_stage(task, context->venue.health.update);
    else
        start(task);
}

void task_begin_export(StickTask *task, Context *context, const Evening *evening)
{
    task_end(task);
    *task = (StickTask){context, TASK_EVENING, .evening = evening->id,
                        .evening_page = evening_page_write(&context->venue, evening)};
    start(task);
}

static void go_back(StickTask *task)
{
    drop_content(task);
    bool had_choice = task->kind != TASK_UPDATE || task->file_count > 1;
    if ((task->step == STEP_PREVIEW && had_choice) || task->step == STEP_WHOSE ||
        task->step == STEP_ALPHABET || task->step == STEP_RULES)
        task->step = STEP_FILES;
    else if ((task->step == STEP_REMOVE && task->kind != TASK_UNDO) ||
             task->step == STEP_COLLECTIONS)
        task->step = STEP_CURRENT;
    else
        task_end(task);
}

/* What the owner has chosen of the file, for the request that reads or keeps it. */
static Bytes choices_of(StickTask *task)
{
    if (task->kind == TASK_MEMBERS)
        return (Bytes){(uint8_t *)task->club_choice.encoding, sizeof task->club_choice.encoding};
    if (task->kind == TASK_CLUB)
        return (Bytes){(uint8_t *)&task->club_choice, sizeof task->club_choice};
    return task_loads_parts(task) ? (Bytes){(uint8_t *)&task->choice, sizeof task->choice}
                                  : task->logo_bytes;
}

static void confirm(StickTask *task)
{
    if (task_is_locked(&task->context->venue, task->kind)) { /* since the task began */
        task_end(task);
        return;
    }
    int64_t number = task->kind == TASK_UPDATE ? UPDATE_INSTALL
                     : task->removes           ? task->doomed.id
                                               : task->club.fingerprint;
    ask(task, (JobRequest){.kind = KINDS_OF_TASK[task->kind].keep, .numbers = {number}},
        task->removes ? "" : task->name, choices_of(task));
    drop_content(task);
}

static void offer_parts(StickTask *task, bool is_own)
{
    task->choice.fingerprint = task->backup.fingerprint;
    task->choice.is_own = is_own;
    task->choice.parts = parts_that_change(&task->backup, task->choice);
    task->step = STEP_PREVIEW;
}

static void read_file(StickTask *task)
{
    int64_t number = task->kind == TASK_UPDATE    ? UPDATE_CHECK
                     : task->kind == TASK_RESTORE ? SCOPE_BACKUP
                                                  : SCOPE_SETUP;
    ask(task, (JobRequest){.kind = KINDS_OF_TASK[task->kind].first, .numbers = {number}},
        task->name,
        task->kind == TASK_CLUB || task->kind == TASK_MEMBERS ? choices_of(task) : (Bytes){0});
}

static void ask_removal(StickTask *task, Action action)
{
    const Club *club = &task->context->venue.club;
    bool must_choose = task->kind == TASK_CLUB && club->collection_count > 1 &&
                       action.kind == ACTION_TASK_ASK_REMOVAL;
    task->removes = true;
    task->first_shown = 0;
    task->doomed = club->collections[action.value];
    task->step = must_choose ? STEP_COLLECTIONS : STEP_REMOVE;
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
    } else if (action.kind == ACTION_TASK_ALL_TABLES) {
        task->covers_all_tables = action.value;
    } else if (action.kind == ACTION_TASK_SCROLL) {
        task->first_shown = action.value;
    } else if (action.kind == ACTION_TASK_FILE) {
        snprintf(task->name, sizeof task->name, "%s", task->files[action.value].name);
        task->club_choice = (ClubChoice){0};
        read_file(task);
    } else if (action.kind == ACTION_TASK_ALPHABET) {
        memcpy(task->club_choice.encoding, task->club.alphabets.list[action.value].encoding,
               ALPHABET_NAME_SIZE);
        read_file(task);
    } else if (action.kind == ACTION_TASK_ASK_RULES) {
        task->step = STEP_RULES;
    } else if (action.kind == ACTION_TASK_RULES) {
        task->club_choice.has_variant = true;
        task->club_choice.variant = (DraughtsVariant)action.value;
        read_file(task);
    } else if (action.kind == ACTION_TASK_WHOSE) {
        offer_parts(task, action.value);
    } else if (action.kind == ACTION_TASK_PART) {
        task->choice.parts ^= 1U << action.value;
    } else if (action.kind == ACTION_TASK_ASK_REMOVAL || action.kind == ACTION_TASK_COLLECTION) {
        ask_removal(task, action);
    } else if (action.kind == ACTION_TASK_CONFIRM) {
        confirm(task);
    }
}

static void take_files(StickTask *task, JobReply *reply)
{
    free(task->files);
    task->files = reply->data;
    task->file_count = (int)(reply->size / sizeof(StickFile));
    task->first_shown = 0;
    task->step = STEP_FILES;
    reply->data = NULL;
}

/* The only one on the stick is not asked for. With none there, the network's may be waiting. */
static void pick_update(StickTask *task)
{
    if (task->step != STEP_FILES)
        task->file_count = 0;
    if (task->file_count == 1 ||
        (!task->file_count && task->context->venue.health.offer.stage == UPDATE_WAITING)) {
        snprintf(task->name, sizeof task->name, "%s", task->file_count ? task->files->name : "");
        read_file(task);
    }
}

/* The health that was last heard of may be from before this answer. */
static void take_update(StickTask *task, const char *answer)
{
    Venue *venue = &task->context->venue;
    Health health = venue->health;
    health.update = update_parse(answer);
    update_take_stage(task, health.update);
    if (update_is_under_way(health.update))
        venue_note_health(venue, health);
}

static void take_logo(StickTask *task, JobReply *reply)
{
    task->logo_bytes = (Bytes){reply->data, reply->size};
    reply->data = NULL;
    task->step = STEP_PREVIEW;
    if (!logo_parse(task->logo_bytes, &task->logo))
        fail(task, RESULT_FAILED);
}

static void take_backup(StickTask *task, const RestorePreview *preview)
{
    task->backup = *preview;
    if (task->kind == TASK_RESTORE && !preview->is_surely_own)
        task->step = STEP_WHOSE;
    else
        offer_parts(task, task->kind == TASK_RESTORE);
}

static void take_club(StickTask *task, const ClubPreview *preview)
{
    task->club = *preview;
    task->club_choice.variant = preview->variant;
    task->step = preview->alphabets.count                                    ? STEP_ALPHABET
                 : preview->rules.in_doubt && !task->club_choice.has_variant ? STEP_RULES
                                                                             : STEP_PREVIEW;
    if (task->step == STEP_PREVIEW && !task_club_has_room(task))
        fail(task, RESULT_NO_ROOM);
}

/* The question of its alphabet is the same as for a club's games. */
static void take_members(StickTask *task, const JobReply *reply)
{
    const MembersReply *members = reply->data;
    task->members = members->preview;
    task->club.alphabets = members->alphabets;
    task->club.fingerprint = members->fingerprint;
    if (reply->kind == JOB_READ_MEMBERS)
        task->step = members->alphabets.count ? STEP_ALPHABET : STEP_PREVIEW;
}

static void write_report(StickTask *task, const YearReport *year)
{
    task->tables = year->table_count;
    task->left_out = year->left_out;
    char *page = report_write(&task->context->venue, task->year, year);
    if (page)
        ask(task, (JobRequest){.kind = JOB_WRITE_FILE}, task->name, bytes_of_text(page));
    else
        fail(task, RESULT_FAILED);
    free(page);
}

void task_hear(void *state, JobReply *reply, Millis now)
{
    (void)now;
    StickTask *task = state;
    if (task->step != STEP_WORKING || reply->id != task->request)
        return;
    drop_content(task);
    task->step = STEP_DONE;
    if (reply->kind == JOB_READ_CLUB && reply->data) /* its faults show either way */
        take_club(task, reply->data);
    if ((reply->kind == JOB_READ_MEMBERS || reply->kind == JOB_KEEP_MEMBERS) && reply->data)
        take_members(task, reply);
    if (reply->result != RESULT_DONE)
        fail(task, reply->result);
    else if (reply->kind == JOB_LIST_FILES)
        take_files(task, reply);
    else if (reply->kind == JOB_READ_LOGO)
        take_logo(task, reply);
    else if (reply->kind == JOB_READ_BACKUP)
        take_backup(task, reply->data);
    else if (reply->kind == JOB_READ_YEAR)
        write_report(task, reply->data);
    else if (reply->kind == JOB_SAVE_BACKUP)
        task->backup.summary = *(const BackupSummary *)reply->data;
    else if (reply->kind == JOB_UPDATE)
        take_update(task, reply->data);
    if (reply->kind == JOB_LIST_FILES && task->kind == TASK_UPDATE)
        pick_update(task);
}

/* The owner may have gone to find a stick, so the idle time is a game's and not a menu's. */
void task_status(const void *state, ScreenStatus *status)
{
    const StickTask *task = state;
    if (task->step != STEP_NONE && task->step != STEP_DONE)
        status->activity = ACTIVITY_GAME;
}

void task_close(void *state, Millis now)
{
    (void)now;
    task_end(state);
}
