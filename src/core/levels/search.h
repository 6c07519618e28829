/* Fixed-depth alpha-beta: the same values as plain minimax, found sooner. */
#ifndef CORE_LEVELS_SEARCH_H
#define CORE_LEVELS_SEARCH_H

#include "checkers/engine.h"
#include "core/levels/evaluate.h"

typedef struct {
    int depth;
    bool plays_out_captures; /* beyond `depth` */
    CheckersJudge *judge;
} CheckersSearchStyle;

/* Narrows `moves` from some legal ones to all those of the best value, at least one, and fills in
 * `answer` but for its move. */
void checkers_search_best(const CheckersRequest *request, const CheckersSearchStyle *style,
                          CheckersMoveList *moves, CheckersAnswer *answer);

#endif
