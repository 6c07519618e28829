/* The levels above Hard. They use Master's search. */
#ifndef CORE_LEVELS_UPPER_H
#define CORE_LEVELS_UPPER_H

#include "checkers/engine.h"

bool checkers_level_is_upper(CheckersLevel level);

/* As draughts_choose_move and draughts_accepts_draw, for such a level. */
bool draughts_upper_choose(const DraughtsRequest *request, DraughtsAnswer *answer);
bool draughts_upper_accepts_draw(const DraughtsRequest *request, CheckersSide side);

#endif
