/* Sends each event where it belongs: to the question whether anyone is there, to the keyboard's
 * focus, to a control, or to the screen that shows. */
#include "ui/shell/ui.h"

#include "ui/shell/focus.h"
#include "ui/shell/navigator.h"

#include <stdlib.h>

enum { SECONDS_A_DAY = 86400 };
static const ContactId KEYBOARD = UINT32_MAX;

struct Ui {
    TextMetrics metrics;
    Panel panel;
    Stage stage;
    Attendance attendance;
    Recogniser touches;
    Millis gesture_due_at;
    bool uses_keys;
    Rect focus;
    Sound sound;
    uint32_t sounds_due;
    Screens screens;
    Frame frame;
};

Ui *ui_create(TextMetrics metrics, const Settings *settings, uint64_t seed, Millis now)
{
    Ui *ui = calloc(1, sizeof *ui);
    if (!ui)
        return NULL;
    ui->metrics = metrics;
    ui->attendance = attendance_begin(now);
    screens_begin(&ui->screens, settings, seed, now);
    scene_clear(&ui->frame.scene);
    return ui;
}

void ui_destroy(Ui *ui)
{
    if (ui)
        screens_end(&ui->screens);
    free(ui);
}

static void lose_fingers(Ui *ui, Millis now)
{
    ui->touches.contacts.count = 0;
    screens_lose_fingers(&ui->screens, now);
}

static void draw(Ui *ui, Millis now)
{
    const Screens *screens = &ui->screens;
    View view = view_begin(&ui->frame, &ui->metrics, &ui->stage, &screens->settings,
                           &screens->choices, &ui->touches, now);
    if (ui->attendance.state == ASLEEP) { /* black too, for a monitor that ignores DPMS */
        canvas_box(&view.canvas, seat_bounds(view.canvas.seat), 0, COLOUR_BLACK);
        ui->frame.screen = "asleep";
        return;
    }
    screens_draw(&view, screens);
    attendance_draw(&view, &ui->attendance);
    if (ui->uses_keys) {
        ui->focus = focus_settle(&ui->frame, ui->focus);
        focus_draw(&view, ui->focus);
    }
}

static void redraw(Ui *ui, Millis now)
{
    Screens *screens = &ui->screens;
    Stage stage = stage_for(ui->panel, &screens->settings, &screens->choices);
    if (!rect_equal(stage.near.area, ui->stage.near.area) ||
        stage.near.turns != ui->stage.near.turns) {
        lose_fingers(ui, now);
        screens->play.board.motion = screens->study.board.motion =
            (Motion){0}; /* it may hold points of the old stage */
    }
    ui->stage = stage;
    ui->touches.contacts.pixels_a_mm = stage.pixels_a_mm;
    draw(ui, now);
}

static Target target_at(const Ui *ui, Point at)
{
    const Item *control = scene_control_at(&ui->frame.scene, at);
    return control ? (Target){*control, control->owner}
                   : (Target){.seat = (int)screens_seat_in_play(&ui->screens)};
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
    screens_act(&ui->screens, control, gesture->time);
    return REPLY_ACTED;
}

static Reply follow_gesture(Ui *ui, const Gesture *gesture)
{
    if (gesture->target.control.action.kind)
        return touch_control(ui, gesture);
    if (scene_is_covered(&ui->frame.scene, gesture->landing) && gesture->kind < GESTURE_CANCEL)
        return REPLY_IGNORED;
    return screens_touch(&ui->screens, &ui->stage, &ui->frame.scene, gesture);
}

/* Each is shown the frame that the one before it left. */
static void follow_gestures(Ui *ui, Millis now)
{
    Gesture gesture;
    for (bool stale = false; recogniser_next(&ui->touches, now, &gesture);) {
        if (stale)
            draw(ui, now);
        if (!gesture.target.control.action.kind)
            gesture.target.seat = (int)screens_seat_in_play(&ui->screens);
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
    const Item *cancel = scene_item(&ui->frame.scene, "cancel");
    if (!ui->uses_keys) { /* the first key only shows the focus */
        ui->uses_keys = true;
        ui->focus = (Rect){0};
    } else if (event->key == KEY_ENTER) {
        tap(ui, ui->focus, event->time);
        redraw(ui, event->time);
        /* From a piece just picked up, go straight to where it can be put down. */
        if (board->picked && board->marks &&
            rect_equal(ui->focus, board->squares[board->picked - 1]))
            ui->focus = board->squares[checkers_first(board->marks) - 1];
    } else if (event->key != KEY_BACK) {
        ui->focus = focus_move(&ui->frame, ui->focus, event->key, ui->stage.near.turns);
    } else if (cancel) {
        tap(ui, cancel->rect, event->time);
    }
}

/* Only a landing or a key shows that someone is there: a cup left on the table trembles. */
static bool notice_visitor(Ui *ui, Millis now)
{
    if (ui->attendance.state == ASLEEP)
        home_reset(&ui->screens.home, now);
    home_hush(&ui->screens.home, now);
    return attendance_notice(&ui->attendance, now);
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
    bool heeded = is_noise
                      ? attendance_has_visitor(&ui->attendance, &ui->screens.settings, event->time)
                      : notice_visitor(ui, event->time);
    if (answers && !is_noise)
        recogniser_excuse(&ui->touches, event->at);
    heeded &= target.control.action.kind || !scene_is_covered(&ui->frame.scene, event->at);
    contacts_land(&ui->touches.contacts, event, target, heeded && !is_guarded(&ui->frame, event));
}

static void route(Ui *ui, const Event *event)
{
    switch (event->kind) {
    case EVENT_RESIZE:
        ui->panel = (Panel){event->width, event->height, event->diagonal_mm};
        break;
    case EVENT_FINGER_DOWN:
        ui->uses_keys = false;
        land(ui, event);
        break;
    case EVENT_FINGER_MOVE:
    case EVENT_FINGER_UP:
        contacts_follow(&ui->touches.contacts, event);
        break;
    case EVENT_KEY:
        if (notice_visitor(ui, event->time))
            follow_key(ui, event);
        break;
    case EVENT_ANSWER:
        play_hear(&ui->screens.play, &event->answer);
        study_hear(&ui->screens.study, &event->answer, event->time);
        break;
    case EVENT_FINGERS_LOST:
    case EVENT_TICK:
        break;
    }
}

static void follow_time(Ui *ui, const Event *event)
{
    Screens *screens = &ui->screens;
    follow_gestures(ui, event->time);
    screens_tick(screens, ui->attendance.state == ASLEEP, event->time);
    Wakefulness before = ui->attendance.state;
    if (attendance_tick(&ui->attendance, &screens->settings, screens_stake(screens), event))
        screens_end_visit(screens, event->time);
    if (ui->attendance.state != before) {
        lose_fingers(ui, event->time);
        ui->uses_keys &= ui->attendance.state == ASKING;
        screens_tick(screens, ui->attendance.state == ASLEEP, event->time);
    }
    Sound sound = screens_take_sound(screens, event->time);
    if (sound != SOUND_NONE && screens->settings.sound) {
        ui->sound = sound;
        ui->sounds_due++;
    }
}

static Millis next_deadline(const Ui *ui)
{
    return earlier_of(screens_effects(&ui->screens).wake_at,
                      earlier_of(ui->attendance.next_check, ui->gesture_due_at));
}

void ui_update(Ui *ui, const Event *event)
{
    ui->screens.today = (int)(event->local_seconds / SECONDS_A_DAY);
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

void ui_start_game(Ui *ui, Pairing pairing, const CheckersPosition *start, Millis now)
{
    screens_start_game(&ui->screens, pairing, start, now);
}

void ui_resume_game(Ui *ui, const SavedGame *saved, Millis now)
{
    screens_open_game(&ui->screens, saved, now);
}

void ui_set_settings(Ui *ui, const Settings *settings, Millis now)
{
    screens_set_settings(&ui->screens, settings, now);
}

void ui_set_club(Ui *ui, const Club *club, Millis now)
{
    screens_set_club(&ui->screens, club, now);
}

const Frame *ui_frame(const Ui *ui)
{
    return &ui->frame;
}

Effects ui_effects(const Ui *ui)
{
    Effects effects = screens_effects(&ui->screens);
    effects.wake_at = earlier_of(next_deadline(ui), ui->frame.changes_at);
    effects.asleep = ui->attendance.state == ASLEEP;
    effects.sound = ui->sound;
    effects.sounds_due = ui->sounds_due;
    return effects;
}

const Settings *ui_settings(const Ui *ui)
{
    return &ui->screens.settings;
}

SavedGame ui_saved_game(const Ui *ui)
{
    return screens_saved_game(&ui->screens);
}

Counts *ui_counts(Ui *ui)
{
    return &ui->screens.counts;
}
