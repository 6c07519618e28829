/* A hint: asked for, then marked on the board, then perhaps played out on a copy of it. */
#ifndef UI_SCREENS_GAME_HINT_H
#define UI_SCREENS_GAME_HINT_H

#include "ui/board/replay.h"
#include "ui/context/context.h"

/* A zeroed one is no hint. */
typedef struct {
    Question question;     /* until it is answered */
    DraughtsAdvice advice; /* from then on */
    Replay replay;
    Board board;
} Hint;

/* Asks for a hint, or plays out the one that has come. */
void hint_press(Hint *hint, const DraughtsGame *game, Context *context, Millis now);
void hint_hear(Hint *hint, const Answer *answer);

/* NULL until there is one. */
static inline const DraughtsMove *hint_move(const Hint *hint)
{
    return hint->advice.line.length ? hint->advice.line.moves : NULL;
}

#endif
