/* The UI's state, and what its fingers, keys and clock all do with it. */
#ifndef UI_SHELL_SHELL_H
#define UI_SHELL_SHELL_H

#include "ui/input/explorer.h"
#include "ui/shell/idle_timer.h"
#include "ui/shell/navigator.h"
#include "ui/shell/turn_timer.h"
#include "ui/shell/typing.h"
#include "ui/speech/narrator.h"

/* Where an exploring finger has been. */
typedef struct {
    Rect under;        /* it now, which unlike the focus may be nothing */
    Rect focus_before; /* the last landing, which a double tap or a second finger takes back */
    Point stirred_at;  /* where it last showed that someone is there */
    bool is_ignored;   /* the last landing only woke the screen, or answered its question */
} Trail;

typedef struct Ui {
    TextMetrics metrics;
    Panel panel;
    Stage stage;
    IdleTimer idle;
    TurnTimer turn;
    Recogniser touches;
    Millis gesture_due_at;
    bool uses_keys;
    Rect focus; /* of the keys, or the last place explored */
    Typing typing;
    bool hears_noise; /* the last landing was no sign of a visitor */
    Explorer explorer;
    Trail trail;
    Narrator narrator;
    Sound sound;
    uint32_t sounds_due;
    Navigator screens;
    Frame frame;
} Ui;

static inline SpeechChoices shell_speech(const Ui *ui)
{
    return ui->screens.context.visit.speech;
}

void shell_draw(Ui *ui, Millis now);

/* The same, on a stage worked out anew. */
void shell_redraw(Ui *ui, Millis now);

void shell_lose_fingers(Ui *ui, Millis now);
void shell_end_visit(Ui *ui, Millis now);

/* As idle_timer_notice. */
bool shell_notice_visitor(Ui *ui, Millis now);

Target shell_target_at(const Ui *ui, Point at);
Reply shell_follow_gesture(Ui *ui, const Gesture *gesture);
void shell_tap(Ui *ui, Rect rect, Millis now);

/* Switches speech on to explore or, if it does, opens its dialog. Nothing without the owner's
 * leave. */
void shell_call_speech(Ui *ui, SeatId seat, Millis now);

#endif
