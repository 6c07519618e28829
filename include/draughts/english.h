/* Between the types of checkers/checkers.h and those of any rule set. Squares keep their numbers.
 */
#ifndef DRAUGHTS_ENGLISH_H
#define DRAUGHTS_ENGLISH_H

#include "draughts/engine.h"

#ifdef __cplusplus
extern "C" {
#endif

DraughtsPosition draughts_from_position(const CheckersPosition *position);
DraughtsMove draughts_from_move(const CheckersMove *move);
DraughtsAnswer draughts_from_answer(const CheckersAnswer *answer);

/* Either way, a request loses its `on_progress` and `context`. */
DraughtsRequest draughts_from_request(const CheckersRequest *request);

/* The same game, not a copy: it follows every change, and is freed with it. */
const DraughtsGame *draughts_from_game(const CheckersGame *game);

/* These are for English draughts alone. */
CheckersPosition checkers_from_position(const DraughtsPosition *position);
CheckersMove checkers_from_move(const DraughtsMove *move);
CheckersAnswer checkers_from_answer(const DraughtsAnswer *answer);
CheckersRequest checkers_from_request(const DraughtsRequest *request);

/* A copy of its moves, to be freed, without any ending by the players. NULL if memory is out. */
CheckersGame *checkers_from_game(const DraughtsGame *game);

#ifdef __cplusplus
}
#endif

#endif
