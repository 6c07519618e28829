/* How the levels up to Hard judge a position, for the side to move. All that they know of
 * English draughts in particular is here. */
#ifndef CORE_LEVELS_EVALUATE_H
#define CORE_LEVELS_EVALUATE_H

#include "checkers/position.h"

typedef int CheckersJudge(const CheckersPosition *position);

CheckersJudge checkers_judge_material;
CheckersJudge checkers_judge_position;

bool checkers_is_ending(const CheckersPosition *position);

/* Whether the side to move has more pieces than the other, which has at most `most_hunted`. */
bool checkers_is_hunt(const CheckersPosition *position, int most_hunted);

/* The steps from each of `hunters` to the nearest of `prey`, added up. */
int checkers_steps_to_reach(CheckersSquares hunters, CheckersSquares prey);

#endif
