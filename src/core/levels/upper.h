/* The levels above Hard. They use Master's search. */
#ifndef CORE_LEVELS_UPPER_H
#define CORE_LEVELS_UPPER_H

#include "checkers/engine.h"

bool checkers_level_is_upper(CheckersLevel level);

/* As checkers_choose_move and checkers_accepts_draw, for such a level. */
bool draughts_upper_choose(const CheckersRequest *request, CheckersAnswer *answer);
bool draughts_upper_accepts_draw(const CheckersRequest *request, CheckersSide side);

#endif
