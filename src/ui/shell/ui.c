/* Sends each event where it belongs: to the question whether anyone is there, to the keyboard's
 * focus, to a control, or to the screen that shows. */
#include "ui/shell/ui.h"

#include "ui/shell/focus.h"
#include "ui/shell/idle_timer.h"
#include "ui/shell/navigator.h"
#include "ui/shell/turn_timer.h"

#include <stdlib.h>
#include <string.h>

enum { SECONDS_A_DAY = 86400 };
static const ContactId KEYBOARD = UINT32_MAX;

struct Ui {
    TextMetrics metrics;
    Panel panel;
    Stage stage;
    IdleTimer idle;
    TurnTimer turn;
    Recogniser touches;
    Millis gesture_due_at;
    bool uses_keys;
    Rect focus;
    Sound sound;
    uint32_t sounds_due;
    Navigator screens;
    Frame frame;
};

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

static void lose_fingers(Ui *ui, Millis now)
{
    ui->touches.contacts.count = 0;
    Board *board = navigator_board(&ui->screens);
    if (board)
        board_release(board, now);
}

static void draw(Ui *ui, Millis now)
{
    const Context *context = &ui->screens.context;
    View view = view_begin(&ui->frame, &ui->metrics, &ui->stage, &context->settings,
                           &context->visit.choices, &ui->touches, now);
    view.has_game = context->game.game;
    if (view.has_game)
        view.draw_after = draughts_game_draw_after(context->game.game);
    if (rect_is_empty(ui->stage.window))
        return;
    if (ui->idle.state == ASLEEP) { /* black too, for a monitor that ignores DPMS */
        canvas_box(&view.canvas, seat_bounds(view.canvas.seat), 0, COLOUR_BLACK);
        ui->frame.screen = "asleep";
        return;
    }
    navigator_draw(&view, &ui->screens);
    if (ui->idle.state == AWAKE)
        turn_timer_draw(&view, &ui->turn);
    idle_timer_draw(&view, &ui->idle);
    if (ui->uses_keys) {
        ui->focus = focus_settle(&ui->frame, ui->focus);
        focus_draw(&view, ui->focus);
    }
}

static void redraw(Ui *ui, Millis now)
{
    const Context *context = &ui->screens.context;
    Stage stage = stage_for(ui->panel, &context->settings, &context->visit.choices);
    if (!rect_equal(stage.near.area, ui->stage.near.area) ||
        stage.near.turns != ui->stage.near.turns) {
        lose_fingers(ui, now);
        Board *board = navigator_board(&ui->screens);
        if (board) /* its motion may hold points of the old stage */
            board->motion = (Motion){0};
    }
    ui->stage = stage;
    ui->touches.contacts.pixels_a_mm = stage.pixels_a_mm;
    draw(ui, now);
}

static Target target_at(const Ui *ui, Point at)
{
    const Item *control = scene_control_at(&ui->frame.scene, at);
    return control ? (Target){*control, control->owner}
                   : (Target){.seat = (int)navigator_status(&ui->screens).seat};
}

static void end_visit(Ui *ui, Millis now)
{
    navigator_end_visit(&ui->screens, now);
    ui->turn = (TurnTimer){0};
}

/* A control acts when its finger lifts, unless that slid off, or the control has gone meanwhile. */
static Reply touch_control(Ui *ui, const Gesture *gesture)
{
    const Item *control = &gesture->target.control;
    if (gesture->kind == GESTURE_PRESS)
        return REPLY_CLAIMED;
    Target now_there = target_at(ui, rect_centre(control->rect));
    bool lifted = gesture->kind == GESTURE_TAP ||
                  (gesture->kind == GESTURE_DROP && !gesture->held && !gesture->passed);
    if (!lifted || !target_equal(&gesture->target, &now_there) ||
        !is_on_control(control, gesture->at))
        return REPLY_IGNORED;
    turn_timer_act(&ui->turn, control->action, gesture->time);
    if (control->action.kind == ACTION_HAND_OVER)
        end_visit(ui, gesture->time);
    else
        navigator_act(&ui->screens, control, gesture->time);
    return REPLY_ACTED;
}

static Reply follow_gesture(Ui *ui, const Gesture *gesture)
{
    if (gesture->target.control.action.kind)
        return touch_control(ui, gesture);
    if (scene_is_covered(&ui->frame.scene, gesture->landing) && gesture->kind < GESTURE_CANCEL)
        return REPLY_IGNORED;
    return navigator_touch(&ui->screens, &ui->stage, &ui->frame, gesture);
}

/* Each is shown the frame that the one before it left. */
static void follow_gestures(Ui *ui, Millis now)
{
    Gesture gesture;
    for (bool stale = false; recogniser_next(&ui->touches, now, &gesture);) {
        if (stale)
            draw(ui, now);
        if (!gesture.target.control.action.kind)
            gesture.target.seat = (int)navigator_status(&ui->screens).seat;
        Reply reply = follow_gesture(ui, &gesture);
        recogniser_reply(&ui->touches, &gesture, reply);
        stale = reply == REPLY_ACTED;
    }
    ui->gesture_due_at = recogniser_due_at(&ui->touches, now);
}

static void tap(Ui *ui, Rect rect, Millis now)
{
    Point at = rect_centre(rect);
    follow_gesture(ui, &(Gesture){.kind = GESTURE_TAP,
                                  .contact = KEYBOARD,
                                  .target = target_at(ui, at),
                                  .landing = at,
                                  .at = at,
                                  .landed_at = now,
                                  .made_at = now,
                                  .time = now});
}

static void follow_key(Ui *ui, const Event *event)
{
    const BoardReport *board = &ui->frame.board;
    const Item *cancel = scene_item(&ui->frame.scene, ROLE_CANCEL);
    if (!ui->uses_keys) { /* the first key only shows the focus */
        ui->uses_keys = true;
        ui->focus = (Rect){0};
        navigator_notify(&ui->screens, NEWS_KEY, event->time);
    } else if (event->key == KEY_ENTER) {
        tap(ui, ui->focus, event->time);
        redraw(ui, event->time);
        /* From a piece just picked up, go straight to where it can be put down. */
        if (board->picked && board->marks &&
            rect_equal(ui->focus, board->squares[board->picked - 1]))
            ui->focus = board->squares[draughts_first(board->marks) - 1];
    } else if (event->key != KEY_BACK) {
        ui->focus = focus_move(&ui->frame, ui->focus, event->key, ui->stage.near.turns);
    } else if (cancel) {
        tap(ui, cancel->rect, event->time);
    }
}

/* Only a landing or a key shows that someone is there: a cup left on the table trembles. */
static bool notice_visitor(Ui *ui, Millis now)
{
    if (ui->idle.state == ASLEEP)
        navigator_notify(&ui->screens, NEWS_WAKING, now);
    navigator_notify(&ui->screens, NEWS_VISITOR, now);
    return idle_timer_notice(&ui->idle, now);
}

static bool is_guarded(const Frame *frame, const Event *event)
{
    for (SeatId seat = 0; seat < SEATS; seat++)
        if (event->time < frame->guards[seat].until &&
            rect_contains(frame->guards[seat].rect, event->at))
            return true;
    return false;
}

/* Noise is heeded while someone is there, since it may be theirs, but keeps nobody there. */
static void land(Ui *ui, const Event *event)
{
    Target target = target_at(ui, event->at);
    bool answers = target.control.action.kind == ACTION_STAY;
    bool is_noise = recogniser_is_noise(&ui->touches, event);
    bool heeded =
        is_noise ? idle_timer_has_visitor(&ui->idle, &ui->screens.context.settings, event->time)
                 : notice_visitor(ui, event->time);
    if (answers && !is_noise)
        recogniser_excuse(&ui->touches, event->at);
    heeded &= target.control.action.kind || !scene_is_covered(&ui->frame.scene, event->at);
    contacts_land(&ui->touches.contacts, event, target, heeded && !is_guarded(&ui->frame, event));
}

/* All else sees a touch only where it really is. */
static Event calibrated(const Ui *ui, const Event *event)
{
    const Calibration *trial = navigator_status(&ui->screens).calibration;
    const Calibration *calibration = trial ? trial : &ui->screens.context.settings.calibration;
    Event touch = *event;
    if (!event->is_mouse)
        touch.at = stage_point(
            &ui->stage, calibration_apply(calibration, stage_unit_point(&ui->stage, event->at)));
    return touch;
}

static void follow_finger(Ui *ui, const Event *reported)
{
    Event event = calibrated(ui, reported);
    if (event.kind == EVENT_FINGER_DOWN) {
        ui->uses_keys = false;
        land(ui, &event);
    } else {
        contacts_follow(&ui->touches.contacts, &event);
    }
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
        follow_finger(ui, event);
        break;
    case EVENT_KEY:
        if (notice_visitor(ui, event->time))
            follow_key(ui, event);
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
    Sound sound = cue != SOUND_NONE && context->settings.sound ? cue : context->sample;
    context->sample = SOUND_NONE;
    if (sound != SOUND_NONE) {
        ui->sound = sound;
        ui->sounds_due++;
    }
}

static void follow_time(Ui *ui, const Event *event)
{
    const Settings *settings = &ui->screens.context.settings;
    follow_gestures(ui, event->time);
    tick(ui, event->time);
    IdleState before = ui->idle.state;
    ui->idle.doubts_clock = ui->screens.context.machine.clock != CLOCK_TRUSTED;
    if (idle_timer_tick(&ui->idle, settings, navigator_status(&ui->screens).stake, event))
        end_visit(ui, event->time);
    if (ui->idle.state != before) {
        lose_fingers(ui, event->time);
        ui->uses_keys &= ui->idle.state == ASKING;
        tick(ui, event->time);
    }
    if (turn_timer_tick(&ui->turn, &ui->screens.context, ui->screens.shown, &ui->frame.board,
                        ui->idle.touched_at, event->time))
        lose_fingers(ui, event->time);
    take_sound(ui, event->time);
}

static Millis next_deadline(const Ui *ui)
{
    return earlier_of(
        earlier_of(navigator_status(&ui->screens).wake_at, turn_timer_due_at(&ui->turn)),
        earlier_of(ui->idle.next_check, ui->gesture_due_at));
}

void ui_update(Ui *ui, const Event *event)
{
    ui->screens.context.local_seconds = event->local_seconds;
    ui->screens.context.today = (int)(event->local_seconds / SECONDS_A_DAY);
    if (event->kind == EVENT_FINGERS_LOST) /* the liftings just before it were none */
        lose_fingers(ui, event->time);
    if (event->kind != EVENT_TICK && event->time >= next_deadline(ui)) { /* that came first */
        follow_time(ui, event);
        redraw(ui, event->time);
    }
    route(ui, event);
    follow_time(ui, event);
    redraw(ui, event->time);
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
