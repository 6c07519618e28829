/* Sends each event where it belongs: to the question whether anyone is there, to the keyboard's
 * focus, to a control, or to the screen that shows. */
#include "ui/shell/ui.h"

#include "ui/shell/fingers.h"
#include "ui/shell/keys.h"

#include <stdlib.h>
#include <string.h>

enum { SECONDS_A_DAY = 86400 };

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
        if (shell_notice_visitor(ui, event->time))
            keys_follow(ui, event);
        break;
    case EVENT_ANSWER:
        navigator_hear(&ui->screens, &event->answer, event->time);
        break;
    case EVENT_REPLY:
        navigator_hear_machine(&ui->screens, event->reply, event->time);
        break;
    case EVENT_FINGERS_LOST:
    case EVENT_TICK:
        break;
    }
}

static void tick(Ui *ui, Millis now)
{
    ui->screens.context.asleep = ui->idle.state == ASLEEP;
    navigator_tick(&ui->screens, now);
}

static void take_sound(Ui *ui, Millis now)
{
    Context *context = &ui->screens.context;
    Board *board = navigator_board(&ui->screens);
    Sound cue = board ? cues_take(&board->cues, now) : SOUND_NONE;
    bool is_audible = context->settings.sound || context->visit.speech.mode;
    Sound sound = cue != SOUND_NONE && is_audible ? cue : context->sample;
    context->sample = SOUND_NONE;
    if (sound != SOUND_NONE) {
        ui->sound = sound;
        ui->sounds_due++;
    }
}

static void follow_time(Ui *ui, const Event *event)
{
    const Settings *settings = &ui->screens.context.settings;
    fingers_tick(ui, event->time);
    tick(ui, event->time);
    IdleState before = ui->idle.state;
    ui->idle.doubts_clock = ui->screens.context.machine.clock != CLOCK_TRUSTED;
    if (idle_timer_tick(&ui->idle, settings, navigator_status(&ui->screens).stake, event))
        shell_end_visit(ui, event->time);
    if (ui->idle.state != before) {
        shell_lose_fingers(ui, event->time);
        ui->uses_keys &= ui->idle.state == ASKING;
        tick(ui, event->time);
    }
    if (turn_timer_tick(&ui->turn, &ui->screens.context, ui->screens.shown, &ui->frame.board,
                        ui->idle.touched_at, event->time))
        shell_lose_fingers(ui, event->time);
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
    ScreenId shown = ui->screens.shown;
    Audience audience = {.frame = frame,
                         .choices = &ui->screens.context.visit.choices,
                         .speech = shell_speech(ui),
                         .has_board =
                             frame->board.shown && (shown != SCREEN_HOME || frame->board.playable),
                         .is_game = shown == SCREEN_GAME,
                         .uses_keys = ui->uses_keys};
    if (rect_is_empty(ui->stage.window))
        return;
    if (narrator_follow(narrator, &audience, now) && !ui->hears_noise)
        idle_timer_expect(&ui->idle, narrator->quiet_at);
    frame->spoken = narrator->utterance.text[0] ? narrator->utterance.text : NULL;
    frame->sentences = narrator->utterance.id;
    frame->board.busy |= narrator->has_news;
    frame->changes_at = earlier_of(frame->changes_at, narrator_due_at(narrator, now));
}

void ui_update(Ui *ui, const Event *event)
{
    ui->screens.context.local_seconds = event->local_seconds;
    ui->screens.context.today = (int)(event->local_seconds / SECONDS_A_DAY);
    if (event->kind == EVENT_FINGERS_LOST) { /* the liftings just before it were none */
        shell_lose_fingers(ui, event->time);
        explorer_forget(&ui->explorer);
    }
    if (event->kind != EVENT_TICK && event->time >= next_deadline(ui)) { /* that came first */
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
    navigator_notify(&ui->screens, NEWS_STOPPING, now);
}

void ui_start_game(Ui *ui, Pairing pairing, const DraughtsPosition *start, Millis now)
{
    context_start_game(&ui->screens.context, pairing, (Series){0}, start);
    navigator_follow(&ui->screens, now);
}

void ui_resume_game(Ui *ui, const SavedGame *saved, Millis now)
{
    context_open_game(&ui->screens.context, saved, now);
    navigator_follow(&ui->screens, now);
}

void ui_start_speech(Ui *ui)
{
    ui->screens.context.visit.speech.mode = SPEECH_EXPLORES;
}

void ui_set_settings(Ui *ui, const Settings *settings, Millis now)
{
    Context *context = &ui->screens.context;
    Settings before = context->settings;
    context->settings = *settings;
    context_follow_settings(context, &before);
    if (strcmp(before.pin, settings->pin) != 0)
        navigator_notify(&ui->screens, NEWS_PIN, now);
    /* The screen that has asked for a restore stays, to say how it went. */
    if (before.layout != settings->layout && context->request.kind != MACHINE_RESTORE)
        navigator_notify(&ui->screens, NEWS_LAYOUT, now);
}

void ui_set_club(Ui *ui, const Club *club, Millis now)
{
    Club *kept = &ui->screens.context.club;
    bool is_news = kept->game_count || kept->problem_count || club->game_count;
    club_free(kept);
    *kept = *club;
    if (is_news)
        navigator_notify(&ui->screens, NEWS_CLUB, now);
}

void ui_set_logo(Ui *ui, Bytes stored)
{
    Context *context = &ui->screens.context;
    free(context->logo_bytes);
    context->logo_bytes = stored.data;
    context->logo = (Logo){0};
    logo_parse(stored, &context->logo, &(const char *){NULL});
}

void ui_set_left_game(Ui *ui, const SavedGame *saved, Millis now)
{
    context_keep_left_game(&ui->screens.context, saved, now);
}

void ui_set_machine(Ui *ui, const MachineFacts *facts)
{
    ui->screens.context.machine = *facts;
}

void ui_set_health(Ui *ui, Health health)
{
    ui->screens.context.health = health;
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
                       .needs_master = status.needs_master,
                       .variant = board->shown ? board->position.variant : ui->frame.variant,
                       .wake_at = earlier_of(next_deadline(ui), ui->frame.changes_at),
                       .asleep = ui->idle.state == ASLEEP || status.is_dark,
                       .changes = context->changes,
                       .sounds_due = ui->sounds_due,
                       .sound = ui->sound,
                       .speaks = shell_speech(ui).mode != SPEECH_OFF,
                       .utterance = &ui->narrator.utterance,
                       .request = context->request.id ? &context->request : NULL};
    if (!effects.question.request.limits.milliseconds)
        effects.question.request.limits.milliseconds = 100 * context->settings.master_tenths;
    return effects;
}

bool ui_wants_health(const Ui *ui)
{
    return navigator_status(&ui->screens).wants_health;
}

const Settings *ui_settings(const Ui *ui)
{
    return &ui->screens.context.settings;
}

SavedGame ui_saved_game(const Ui *ui)
{
    return context_saved_game(&ui->screens.context);
}

Counts *ui_counts(Ui *ui)
{
    return &ui->screens.context.counts;
}

Archive *ui_archive(Ui *ui)
{
    return &ui->screens.context.archive;
}
