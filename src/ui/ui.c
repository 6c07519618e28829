/* Sends each event where it belongs: to the question whether anyone is there, to the keyboard's
 * focus, to a control, or to the screen that shows. */
#include "ui/ui.h"

#include "ui/echoes.h"
#include "ui/focus.h"
#include "ui/screens.h"

#include <stdlib.h>

enum { SECONDS_A_DAY = 86400 };
static const FingerId KEYBOARD = UINT64_MAX;

struct Ui {
    TextMetrics metrics;
    Panel panel;
    Stage stage;
    Attendance attendance;
    Presses presses;
    Echoes echoes;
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
    ui->presses = (Presses){0};
    screens_lose_fingers(&ui->screens, now);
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
    View view = view_begin(&ui->frame, &ui->metrics, &ui->stage, &screens->settings,
                           &screens->choices, &ui->presses, now);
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

/* A second finger cannot end a drag, unless it is the other seat's and on that seat's controls. */
static bool would_upset_drag(const Ui *ui, const Item *control, Millis now)
{
    const Play *play = &ui->screens.play;
    if (ui->screens.shown == SCREEN_STUDY)
        return board_is_carrying(&ui->screens.study.board, now);
    return ui->screens.shown == SCREEN_GAME && board_is_carrying(&play->board, now) &&
           play_seat_of(play, play->board.entry.position.turn) == (SeatId)control->owner;
}

static void follow_finger(Ui *ui, const Event *event)
{
    Item pressed = {0};
    bool acted = false;
    if (!presses_follow(&ui->presses, &ui->frame.scene, event, &pressed)) {
        acted = screens_touch(&ui->screens, &ui->stage, &ui->frame.scene, event);
    } else if (pressed.action.kind && !would_upset_drag(ui, &pressed, event->time)) {
        screens_act(&ui->screens, &pressed, event->time);
        acted = true;
    }
    if (acted)
        presses_note_other_activity(&ui->presses);
}

static void tap(Ui *ui, Rect rect, Millis now)
{
    Event event = {
        .kind = EVENT_FINGER_DOWN, .time = now, .finger = KEYBOARD, .at = rect_centre(rect)};
    follow_finger(ui, &event);
    event.kind = EVENT_FINGER_UP;
    follow_finger(ui, &event);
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

static void route(Ui *ui, const Event *event)
{
    bool is_echo = echoes_follow(&ui->echoes, &ui->frame.scene, ui->stage.unit, event);
    switch (event->kind) {
    case EVENT_RESIZE:
        ui->panel = (Panel){event->width, event->height, event->diagonal_mm};
        break;
    case EVENT_FINGERS_LOST:
        lose_fingers(ui, event->time);
        break;
    case EVENT_FINGER_DOWN:
        ui->uses_keys = false;
        if (notice_visitor(ui, event->time) && !is_echo)
            follow_finger(ui, event);
        break;
    case EVENT_FINGER_MOVE:
    case EVENT_FINGER_UP:
        follow_finger(ui, event);
        break;
    case EVENT_KEY:
        if (notice_visitor(ui, event->time))
            follow_key(ui, event);
        break;
    case EVENT_ANSWER:
        play_hear(&ui->screens.play, &event->answer);
        study_hear(&ui->screens.study, &event->answer, event->time);
        break;
    case EVENT_TICK:
        break;
    }
}

static void follow_time(Ui *ui, const Event *event)
{
    Screens *screens = &ui->screens;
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

void ui_update(Ui *ui, const Event *event)
{
    ui->screens.today = (int)(event->local_seconds / SECONDS_A_DAY);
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
    effects.wake_at =
        earlier_of(effects.wake_at, earlier_of(ui->frame.changes_at, ui->attendance.next_check));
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
