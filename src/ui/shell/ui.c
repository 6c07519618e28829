/* Sends each event where it belongs: to the question whether anyone is there, to the keyboard's
 * focus, to a control, or to the screen that shows. */
#include "ui/shell/ui.h"

#include "ui/shell/fingers.h"
#include "ui/shell/keys.h"
#include "ui/state/visit_badges.h"

#include <stdlib.h>
#include <string.h>

Ui *ui_create(TextMetrics metrics, const Settings *settings, uint64_t seed, Millis now)
{
    Ui *ui = calloc(1, sizeof *ui);
    if (!ui)
        return NULL;
    ui->metrics = metrics;
    ui->idle = idle_timer_begin(now);
    scene_clear(&ui->frame.scene);
    if (navigator_begin(&ui->screens, settings, seed, now))
        return ui;
    ui_destroy(ui);
    return NULL;
}

void ui_destroy(Ui *ui)
{
    if (ui)
        navigator_end(&ui->screens);
    free(ui);
}

static void route(Ui *ui, const Event *event)
{
    switch (event->kind) {
    case EVENT_RESIZE:
        ui->panel = (Panel){event->width, event->height, event->diagonal_mm};
        break;
    case EVENT_FINGER_DOWN:
    case EVENT_FINGER_MOVE:
    case EVENT_FINGER_UP:
        fingers_follow(ui, event);
        break;
    case EVENT_KEY:
        if (!panel_notice_dismiss(&ui->panel_notice, event->time) &&
            shell_note_visitor(ui, event->time))
            keys_follow(ui, event);
        break;
    case EVENT_ANSWER:
        navigator_on_answer(&ui->screens, &event->answer, event->time);
        break;
    case EVENT_REPLY:
        navigator_on_job_reply(&ui->screens, event->reply, event->time);
        break;
    case EVENT_FINGERS_LOST:
    case EVENT_TICK:
        break;
    }
}

static void tick(Ui *ui, Millis now)
{
    venue_note_asleep(&ui->screens.context.venue, ui->idle.state == ASLEEP);
    navigator_tick(&ui->screens, now);
}

static void take_sound(Ui *ui, Millis now)
{
    Context *context = &ui->screens.context;
    Board *board = navigator_board(&ui->screens);
    Sound cue = board ? cues_take(&board->cues, now) : SOUND_NONE;
    bool is_audible = context->venue.settings.sound || context->visit.speech.mode;
    Sound sample = requests_take_sample(&context->requests);
    Sound sound = cue != SOUND_NONE && is_audible ? cue : sample;
    if (sound != SOUND_NONE) {
        ui->sound = sound;
        ui->sounds_due++;
    }
}

static void follow_time(Ui *ui, const Event *event)
{
    const Settings *settings = &ui->screens.context.venue.settings;
    fingers_tick(ui, event->time);
    tick(ui, event->time);
    IdleState before = ui->idle.state;
    ui->idle.clock_in_doubt = ui->screens.context.venue.machine.clock != CLOCK_TRUSTED;
    Activity activity = visit_is_in_match(&ui->screens.context.visit)
                            ? ACTIVITY_MATCH
                            : navigator_status(&ui->screens).activity;
    if (idle_timer_tick(&ui->idle, settings, activity, event)) {
        shell_end_visit(ui, event->time);
        tick(ui, event->time);
    }
    if (ui->idle.state != before) {
        shell_cancel_touches(ui, event->time);
        ui->uses_keys &= ui->idle.state == ASKING;
        if (ui->idle.state == ASKING)
            navigator_notify(&ui->screens, NOTIFY_IDLE, event->time);
        tick(ui, event->time);
    }
    if (turn_timer_tick(&ui->turn, &ui->screens.context, navigator_screen(&ui->screens),
                        &ui->frame.board, ui->idle.touched_at, event->time))
        shell_cancel_touches(ui, event->time);
    take_sound(ui, event->time);
}

static Millis next_deadline(const Ui *ui)
{
    return earlier_of(
        earlier_of(navigator_status(&ui->screens).wake_at, turn_timer_due_at(&ui->turn)),
        earlier_of(ui->idle.next_check, ui->gesture_due_at));
}

/* Someone who is listening to a long page is still there. */
static void narrate(Ui *ui, Millis now)
{
    Frame *frame = &ui->frame;
    Narrator *narrator = &ui->narrator;
    const Screen *screen = navigator_screen(&ui->screens);
    SpeechInput input = {.frame = frame,
                         .choices = &ui->screens.context.visit.choices,
                         .speech = shell_speech(ui),
                         .owners_volume = ui->screens.context.venue.settings.volume,
                         .has_board = frame->board.shown &&
                                      (!screen->has_demo_board || frame->board.playable),
                         .is_game = screen->is_game,
                         .uses_keys = ui->uses_keys};
    if (rect_is_empty(ui->stage.window))
        return;
    if (narrator_follow(narrator, &input, now) && !ui->last_was_noise)
        idle_timer_extend(&ui->idle, narrator->quiet_at);
    frame->spoken = narrator->utterance.text[0] ? narrator->utterance.text : NULL;
    frame->voice = frame->spoken ? utterance_voice(narrator->utterance.language) : NULL;
    frame->sentences = narrator->utterance.id;
    frame->board.busy |= narrator->has_news;
    frame->changes_at = earlier_of(frame->changes_at, narrator_due_at(narrator, now));
}

void ui_update(Ui *ui, const Event *event)
{
    venue_note_time(&ui->screens.context.venue, event->local_seconds);
    if (event->kind == EVENT_FINGERS_LOST) /* the lifts just before it were not real */
        fingers_forget(ui, event->time);
    if (event->kind != EVENT_TICK && event->time >= next_deadline(ui)) { /* a timer was due first */
        follow_time(ui, event);
        shell_redraw(ui, event->time);
    }
    route(ui, event);
    follow_time(ui, event);
    shell_redraw(ui, event->time);
    narrate(ui, event->time);
}

void ui_stop(Ui *ui, Millis now)
{
    navigator_notify(&ui->screens, NOTIFY_STOPPING, now);
}

void ui_start_game(Ui *ui, Pairing pairing, const DraughtsPosition *start, Millis now)
{
    visit_start_game(&ui->screens.context.visit, pairing, (Series){0}, start);
    navigator_follow(&ui->screens, now);
}

void ui_resume_game(Ui *ui, const SavedGame *saved, Millis now)
{
    visit_load_game(&ui->screens.context.visit, saved, now);
    navigator_follow(&ui->screens, now);
}

void ui_start_speech(Ui *ui)
{
    visit_start_speech(&ui->screens.context.visit);
}

void ui_set_settings(Ui *ui, const Settings *settings, Millis now)
{
    Context *context = &ui->screens.context;
    Settings before = context->venue.settings;
    venue_load_settings(&context->venue, settings);
    if (!pin_equal(before.pin, settings->pin) ||
        !pin_equal(before.organiser_pin, settings->organiser_pin))
        navigator_notify(&ui->screens, NOTIFY_PIN_CHANGED, now);
    if (before.layout != settings->layout)
        navigator_notify(&ui->screens, NOTIFY_LAYOUT_CHANGED, now);
}

void ui_answer_settings(Ui *ui, const Settings *settings)
{
    venue_load_settings(&ui->screens.context.venue, settings);
}

void ui_set_club(Ui *ui, const Club *club, Millis now)
{
    const Club *kept = &ui->screens.context.venue.club;
    bool is_news =
        kept->game_count || kept->problem_count || club->game_count || club->problem_count;
    venue_load_club(&ui->screens.context.venue, club);
    if (is_news)
        navigator_notify(&ui->screens, NOTIFY_CLUB_CHANGED, now);
}

void ui_set_club_night(Ui *ui, ClubNight *club)
{
    venue_load_club_night(&ui->screens.context.venue, club);
}

void ui_set_logo(Ui *ui, Bytes stored)
{
    venue_load_logo(&ui->screens.context.venue, stored);
}

void ui_offer_left_game(Ui *ui, const SavedGame *saved, Millis now)
{
    visit_offer_left_game(&ui->screens.context.visit, saved, now);
}

void ui_set_records(Ui *ui, const RecordsStatus *records)
{
    venue_note_records(&ui->screens.context.venue, records);
}

void ui_set_pin_tries(Ui *ui, PinTries tries, Millis now)
{
    venue_load_pin_tries(&ui->screens.context.venue, tries, now);
}

void ui_set_machine(Ui *ui, const MachineFacts *facts)
{
    venue_note_machine(&ui->screens.context.venue, facts);
}

void ui_set_health(Ui *ui, Health health)
{
    venue_note_health(&ui->screens.context.venue, health);
}

bool ui_set_job_percent(Ui *ui, int percent)
{
    bool is_news = percent != ui->screens.context.venue.job_percent;
    venue_note_job_percent(&ui->screens.context.venue, percent);
    return is_news;
}

void ui_set_panel(Ui *ui, PanelState state, Millis now)
{
    panel_notice_set(&ui->panel_notice, state, now);
}

const Frame *ui_frame(const Ui *ui)
{
    return &ui->frame;
}

Effects ui_effects(const Ui *ui)
{
    const Context *context = &ui->screens.context;
    ScreenStatus status = navigator_status(&ui->screens);
    const BoardReport *board = &ui->frame.board;
    Effects effects = {.question = status.question ? *status.question : (Question){0},
                       .forethought = &context->forethought.question,
                       .needs_master = status.needs_master,
                       .variant = board->shown ? board->position.variant : ui->frame.variant,
                       .wake_at = earlier_of(next_deadline(ui), ui->frame.changes_at),
                       .animates = ui->frame.animates,
                       .asleep = ui->idle.state == ASLEEP || status.wants_monitor_off,
                       .sounds_due = ui->sounds_due,
                       .sound = ui->sound,
                       .speaks = shell_speech(ui).mode != SPEECH_OFF,
                       .utterance = &ui->narrator.utterance,
                       .request = context->requests.job.id ? &context->requests.job : NULL};
    if (!effects.question.request.limits.milliseconds)
        effects.question.request.limits.milliseconds = 100 * context->venue.settings.master_tenths;
    return effects;
}

bool ui_wants_health(const Ui *ui)
{
    return navigator_status(&ui->screens).wants_health;
}

const Settings *ui_settings(const Ui *ui)
{
    return &ui->screens.context.venue.settings;
}

SavedGame ui_saved_game(const Ui *ui)
{
    const Visit *visit = &ui->screens.context.visit;
    return visit_has_badge(visit) ? (SavedGame){0} : visit_saved_game(visit);
}

Changes ui_take_changes(Ui *ui)
{
    visit_store_badges(&ui->screens.context.visit);
    return requests_take_changes(&ui->screens.context.requests);
}
