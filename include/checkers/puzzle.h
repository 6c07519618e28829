/* The puzzles that come with the library. In each, one first move wins and no other does. */
#ifndef CHECKERS_PUZZLE_H
#define CHECKERS_PUZZLE_H

#include "checkers/coach.h"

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
    CheckersPosition position;
    CheckersGrade grade;
    CheckersLine solution; /* both sides' moves, until a piece or the game is won */
} CheckersPuzzle;

int checkers_puzzle_count(void);

/* False past the last. The grades take turns: 1, 2, 3, 1 and so on. */
bool checkers_puzzle_at(int index_from_zero, CheckersPuzzle *puzzle);

#ifdef __cplusplus
}
#endif

#endif
