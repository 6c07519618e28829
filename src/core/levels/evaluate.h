/* How Medium and Hard judge a position, for the side to move. */
#ifndef CORE_LEVELS_EVALUATE_H
#define CORE_LEVELS_EVALUATE_H

#include "checkers/position.h"

enum { CHECKERS_ENDING_PIECES = 12 }; /* or fewer, on the whole board, make an ending */

typedef int CheckersJudge(const CheckersPosition *position);

CheckersJudge checkers_judge_material;
CheckersJudge checkers_judge_position;

/* The steps from each of `hunters` to the nearest of `prey`, added up. */
int checkers_steps_to_reach(CheckersSquares hunters, CheckersSquares prey);

#endif
