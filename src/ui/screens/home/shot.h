/* A capture of several pieces in one move, for a passer-by to find on the home screen's board. */
#ifndef UI_SCREENS_HOME_SHOT_H
#define UI_SCREENS_HOME_SHOT_H

#include "checkers/random.h"
#include "ui/board/touch.h"

/* A zeroed one is not shown. */
typedef struct {
    bool shown;
    Board board;
    DraughtsMove solution;
    int pieces;   /* that it takes */
    bool strayed; /* something else was tried, so the solution is marked */
    bool solved;
    Millis solved_at, ends_at;
} Shot;

void shot_begin(Shot *shot, DraughtsVariant variant, CheckersRandom *random, Millis now);
InputResult shot_touch(Shot *shot, const BoardPlace *place, const Gesture *gesture);

static inline CheckersSide shot_side(const Shot *shot)
{
    CheckersSide turn = shot->board.entry.position.turn;
    return shot->solved ? checkers_opponent(turn) : turn;
}

#endif
