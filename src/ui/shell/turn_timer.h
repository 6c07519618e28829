/* The owner's time limit. It lets the game under way be finished, and then asks whether anyone is
 * waiting. It ends nothing by itself, since the table cannot see a queue. */
#ifndef UI_SHELL_TURN_TIMER_H
#define UI_SHELL_TURN_TIMER_H

#include "ui/state/screen.h"

enum {
    TURN_OVERTIME_MS = 600000, /* that a game may go on after the warning, unasked */
    TURN_RESULT_MS = 8000,     /* to look at a result in peace */
    TURN_CHANGE_MS = 30000     /* untouched between games, after which others may have sat down */
};

typedef enum { TURN_UNSTARTED, TURN_RUNNING, TURN_WARNING, TURN_WARNED, TURN_ASKING } TurnState;

/* Start with `{0}`, and again when the visitors have gone. */
typedef struct {
    TurnState state;
    Millis began_at, renewed_at;
    Millis shown_at;  /* the last dialog */
    Millis played_at; /* when a game was last seen to be under way */
    bool was_playing;
    Millis next_check; /* 0 for none */
} TurnTimer;

/* `board` is as last drawn. True if a dialog has just opened. */
bool turn_timer_tick(TurnTimer *timer, const Context *context, const Screen *screen,
                     const BoardReport *board, Millis touched_at, Millis now);

void turn_timer_act(TurnTimer *timer, Action action, Millis now);

static inline Millis turn_timer_due_at(const TurnTimer *timer)
{
    return timer->next_check ? timer->next_check : NEVER;
}

void turn_timer_draw(const View *view, const TurnTimer *timer);

#endif
