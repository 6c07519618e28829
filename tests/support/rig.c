#include "support/rig.h"

#include "apps/kiosk/jobs.h"
#include "support/repaint.h"
#include "support/stick.h"
#include "ui/shell/shell.h"

static Rig the_rig;

Settings settings_with(const char *changes)
{
    Settings settings = settings_defaults();
    char copy[512];
    snprintf(copy, sizeof copy, "%s", changes);
    for (char *rest = copy; rest && *rest;) {
        const Setting *setting = setting_find(strsep(&rest, "="));
        assert_true(setting && setting_parse(&settings, setting, strsep(&rest, ";")));
    }
    return settings;
}

static void switch_off(Rig *rig, bool is_power_cut)
{
    if (rig->has_job)
        free(job_finish(&rig->job, &rig->disk.store, rig->ui, rig->now).data);
    rig->has_job = rig->skips_saving = false;
    disk_stop(&rig->disk, is_power_cut);
    ui_destroy(rig->ui);
    rig->ui = NULL;
}

static void close_rig(void)
{
    switch_off(&the_rig, true);
    disk_remove(&the_rig.disk);
}

void rig_cut_power(Rig *rig)
{
    switch_off(rig, true);
}

void rig_switch_on(Rig *rig)
{
    Store *store = &rig->disk.store;
    disk_start(&rig->disk);
    store->stick = STICK;
    rig->ui = ui_create(typeface_metrics(rig->typeface), &store->in_force, 1, rig->now);
    SavedGame saved = store_fill_ui(store, rig->ui, rig->now);
    ui_resume_game(rig->ui, &saved, rig->now);
    ui_set_machine(rig->ui, &rig->machine);
    scene_clear(&rig->painted);
    rig_send(
        rig,
        (Event){.kind = EVENT_RESIZE, .width = rig->window.width, .height = rig->window.height});
}

void rig_restart(Rig *rig)
{
    ui_stop(rig->ui, rig->now);
    store_follow(&rig->disk.store, rig->ui);
    switch_off(rig, false);
    rig_switch_on(rig);
}

Rig *rig_open(const char *changes, int width, int height)
{
    enum { START_SECONDS = 1000 };
    Rig *rig = &the_rig;
    if (rig->typeface)
        close_rig();
    else
        atexit(close_rig);
    Typeface *typeface = rig->typeface ? rig->typeface : typeface_open("fonts");
    assert_non_null(typeface);
    Settings settings = settings_with(changes);
    *rig = (Rig){.typeface = typeface,
                 .window = {0, 0, width, height},
                 .now = START_SECONDS * 1000L,
                 .wall_clock_ahead = (RIG_FIRST_DAY * 24L + 12) * 3600 - START_SECONDS};
    disk_make(&rig->disk);
    disk_write_file(&rig->disk, &settings);
    rig_switch_on(rig);
    assert_int_equal(store_faults(&rig->disk.store), 0);
    return rig;
}

void rig_write_file(Rig *rig, const Settings *settings)
{
    Store *store = &rig->disk.store;
    disk_write_file(&rig->disk, settings);
    store_read_files(store);
    store->wants_reload = true;
    ui_set_settings(rig->ui, &store->in_force, rig->now);
    rig_skip(rig, 0);
}

void rig_edit_file(Rig *rig, const char *name, const char *value)
{
    Settings settings = rig->disk.in_file;
    assert_true(setting_parse(&settings, setting_find(name), value));
    rig_write_file(rig, &settings);
}

void rig_start(Rig *rig, const char *who, const char *fen)
{
    DraughtsVariant variant = rig_frame(rig)->variant;
    DraughtsPosition start = fen ? position_in(variant, fen) : draughts_start_position(variant);
    Pairing pairing = {0};
    pairing.computer = checkers_level_parse(who, &pairing.level);
    pairing.near = pairing.computer ? start.turn : draughts_rules(variant)->first;
    ui_start_game(rig->ui, pairing, &start, rig->now);
    rig_send(rig, (Event){.kind = EVENT_TICK});
}

Rig *rig_play(const char *who, const char *fen)
{
    Rig *rig = rig_open("", 1920, 1080);
    rig_start(rig, who, fen);
    return rig;
}

/* A tour that only looks at the screens gets by with the shortest of searches. */
enum { MASTERS_NODES = 30000, TOUR_NODES = 256 };

static CheckersMaster *master(void)
{
    static CheckersMaster *made;
    if (!made)
        made = checkers_master_new(&(CheckersMasterOptions){.hash_mib = 1}, NULL);
    return made;
}

void rig_flush(Rig *rig)
{
    Store *store = &rig->disk.store;
    disk_flush(&rig->disk);
    store_follow(store, rig->ui);
    store->wants_reload |= keeper_take_news(store->keeper);
}

static void begin_job(Rig *rig, const JobRequest *request, JobResult result)
{
    assert_true(request && !rig->has_job);
    job_prepare(&rig->job, request, &rig->disk.store, rig->ui);
    rig->job.reply.result = result;
    disk_begin_work(&rig->disk);
    job_work(&rig->job);
    disk_end_work(&rig->disk);
    rig->has_job = true;
}

void rig_begin_answer(Rig *rig, JobResult result)
{
    begin_job(rig, ui_effects(rig->ui).request, result);
}

void rig_end_answer(Rig *rig)
{
    Store *store = &rig->disk.store;
    JobReply reply = job_finish(&rig->job, store, rig->ui, rig->now);
    rig->has_job = false;
    store->wants_reload |= keeper_take_news(store->keeper);
    rig_send(rig, (Event){.kind = EVENT_REPLY, .reply = &reply});
    free(reply.data);
}

void rig_answer(Rig *rig, JobResult result)
{
    if (rig->has_job)
        rig_end_answer(rig);
    if (!ui_effects(rig->ui).request)
        return;
    rig_begin_answer(rig, result);
    rig_end_answer(rig);
}

/* Whether there is anything to store. Only the store may take it, so this looks inside. */
static bool count_saves(Rig *rig)
{
    const Changes *changes = &rig->ui->screens.context.requests.changes;
    rig->saves.game += changes->game;
    rig->saves.settings += __builtin_popcountll(changes->settings);
    for (const Change *change = changes->others.first; change; change = change->next)
        rig->saves.counts += change->kind == CHANGE_COUNT;
    return changes->game || changes->settings || changes->others.count;
}

/* As the kiosk's loop does, but with no waiting. */
static void follow_records(Rig *rig)
{
    Store *store = &rig->disk.store;
    bool has_changes = count_saves(rig);
    store_follow(store, rig->ui);
    if (has_changes && !rig->skips_saving) {
        rig_flush(rig);
        if (ui_wants_health(rig->ui))
            rig_skip(rig, 0);
    }
    const JobRequest *request = ui_effects(rig->ui).request;
    if (rig->has_job)
        return;
    if (request && job_is_local(request->kind) && !rig->holds_answers)
        begin_job(rig, request, RESULT_DONE);
    else if (store->wants_reload)
        begin_job(rig, &(JobRequest){.kind = JOB_RELOAD}, RESULT_DONE);
    if (rig->has_job)
        rig_end_answer(rig);
}

void rig_send(Rig *rig, Event event)
{
    if (event.kind == EVENT_RESIZE)
        rig->window = (Rect){0, 0, event.width, event.height};
    event.time = rig->now;
    event.local_seconds = rig->now / 1000 + rig->wall_clock_ahead;
    ui_update(rig->ui, &event);
    if (!rig->skips_damage_check)
        repaint_checked(&rig->painted, &rig_frame(rig)->scene);
    follow_records(rig);
    Question question = ui_effects(rig->ui).question;
    if (!question.id && rig->thinks_ahead)
        question = *ui_effects(rig->ui).forethought;
    if (!question.id || rig->computer_is_silent)
        return;
    if (!question.request.limits.nodes) /* one that is not timed stays as it is */
        question.request.limits =
            (CheckersLimits){.nodes = rig->skips_damage_check ? TOUR_NODES : MASTERS_NODES};
    question.request.master = master();
    rig_send(rig, (Event){.kind = EVENT_ANSWER, .answer = question_answer(&question)});
}

void rig_key(Rig *rig, Key key)
{
    rig_wait(rig, 10);
    rig_send(rig, (Event){.kind = EVENT_KEY, .key = key});
}

void rig_wait(Rig *rig, Millis duration)
{
    Millis end = rig->now + duration;
    for (Millis wake; (wake = ui_effects(rig->ui).wake_at) <= end; rig->ticks++) {
        assert_true(wake > rig->now);
        rig->now = wake;
        rig_send(rig, (Event){.kind = EVENT_TICK});
    }
    rig->now = end;
}

void rig_skip(Rig *rig, Millis duration)
{
    rig->now += duration;
    rig_send(rig, (Event){.kind = EVENT_TICK});
}

void rig_settle(Rig *rig)
{
    for (int waits = 0; rig_board(rig)->busy; waits++) {
        assert_true(waits < 1000);
        rig_wait(rig, 50);
    }
}

void rig_see_it_out(Rig *rig)
{
    for (int i = 0; i < 100 && rig_board(rig)->busy; i++)
        rig_skip(rig, 600);
    assert_false(rig_board(rig)->busy);
}

const Frame *rig_frame(const Rig *rig)
{
    return ui_frame(rig->ui);
}

const BoardReport *rig_board(const Rig *rig)
{
    return &rig_frame(rig)->board;
}

bool rig_is_table(const Rig *rig)
{
    return ui_settings(rig->ui)->layout == LAYOUT_TABLE;
}

Point rig_square(const Rig *rig, int square)
{
    return rect_centre(rig_board(rig)->squares[square - 1]);
}

const Item *rig_item(const Rig *rig, const char *id)
{
    const Scene *scene = &rig_frame(rig)->scene;
    for (int i = 0; i < scene->item_count; i++)
        if (strcmp(scene->items[i].id, id) == 0 && scene->items[i].owner == (int)rig->seat)
            return &scene->items[i];
    return NULL;
}

const char *rig_text(const Rig *rig, const char *id)
{
    const Item *item = rig_item(rig, id);
    return item ? scene_text(&rig_frame(rig)->scene, item->text) : NULL;
}
