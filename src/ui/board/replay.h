/* A line of moves played out on a board, slowly enough to be followed. */
#ifndef UI_BOARD_REPLAY_H
#define UI_BOARD_REPLAY_H

#include "draughts/coach.h"
#include "ui/board/board.h"

/* A zeroed one is not running. */
typedef struct {
    DraughtsLine line;
    int played;
    bool running;
    Millis next_at;
    int rest_ms; /* after the last move */
} Replay;

enum { REPLAY_LOOK_MS = 1800 }; /* a rest long enough to take in how a line ended */

void replay_start(Replay *replay, Board *board, const DraughtsLine *line, int rest_ms, Millis now);

/* True at the moment that it ends. */
bool replay_tick(Replay *replay, Board *board, Millis now);

static inline Millis replay_due_at(const Replay *replay)
{
    return replay->running ? replay->next_at : NEVER;
}

/* NULL before the first. */
static inline const DraughtsMove *replay_last_move(const Replay *replay)
{
    return replay->played ? &replay->line.moves[replay->played - 1] : NULL;
}

/* Sends a piece along a whole move, and leaves the board locked in the position after it. */
void board_show_move(Board *board, const DraughtsMove *move, int hop_ms, Millis now);

#endif
