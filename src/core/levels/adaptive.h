/* The opponent that matches the person: a fallible player whose sight follows their skill and the
 * state of the game. */
#ifndef CORE_LEVELS_ADAPTIVE_H
#define CORE_LEVELS_ADAPTIVE_H

#include "checkers/engine.h"

bool draughts_adaptive_choose(const CheckersRequest *request, CheckersAnswer *answer);

#endif
