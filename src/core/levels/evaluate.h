/* How the levels up to Hard evaluate a position, for the side to move. */
#ifndef CORE_LEVELS_EVALUATE_H
#define CORE_LEVELS_EVALUATE_H

#include "draughts/position.h"

enum { FEW_TO_CATCH = 3 }; /* with so few pieces left to hunt, the higher rungs take more care */

typedef int Evaluation(const DraughtsPosition *position);

Evaluation draughts_evaluate_material;
Evaluation draughts_evaluate_position;

bool draughts_is_ending(const DraughtsPosition *position);

/* Whether the side to move has more pieces than the other, which has at most `most_hunted`. */
bool draughts_is_hunt(const DraughtsPosition *position, int most_hunted);

/* The steps from `square` to the nearest piece of the side that is not to move. */
int draughts_steps_to_reach(const DraughtsPosition *position, int square);

#endif
