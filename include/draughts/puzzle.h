/* The puzzles that come with the library, for each rule set. In each, one first move wins and no
 * other does. They are kept as text, and each is read when it is asked for. */
#ifndef DRAUGHTS_PUZZLE_H
#define DRAUGHTS_PUZZLE_H

#include "draughts/coach.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    CHECKERS_NO_GRADE,
    CHECKERS_GRADE_TWO_FOR_ONE,
    CHECKERS_GRADE_LONGER_SHOT,
    CHECKERS_GRADE_ENDING, /* blocks too */
} CheckersGrade;

typedef struct {
    DraughtsPosition position;
    CheckersGrade grade;
    DraughtsLine solution; /* both sides' moves, until a piece or the game is won */
} DraughtsPuzzle;

int draughts_puzzle_count(DraughtsVariant variant);

/* False past the last. The grades take turns: 1, 2, 3, 1 and so on. */
bool draughts_puzzle_at(DraughtsVariant variant, int index_from_zero, DraughtsPuzzle *puzzle);

#ifdef __cplusplus
}
#endif

#endif
