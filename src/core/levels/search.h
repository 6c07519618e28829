/* Fixed-depth alpha-beta: the same values as plain minimax, found sooner. */
#ifndef CORE_LEVELS_SEARCH_H
#define CORE_LEVELS_SEARCH_H

#include "checkers/engine.h"
#include "core/levels/evaluate.h"

enum { BEYOND_ANY_SCORE = CHECKERS_SCORE_WIN + 1 };

typedef struct {
    int depth;
    int capture_plies; /* for which pending captures are played out beyond `depth` */
    CheckersJudge *judge;
} CheckersSearchStyle;

/* The searches of one request's position. They share a table, too large for a small stack, in
 * which styles are told apart by their depth alone. */
typedef struct CheckersSearch CheckersSearch;

/* NULL if memory is out. */
CheckersSearch *checkers_search_new(const CheckersRequest *request);

/* Frees it, and notes in `answer` its nodes and whether it was stopped. */
void checkers_search_finish(CheckersSearch *search, CheckersAnswer *answer);

/* Narrows `moves` from some legal ones to all those of the best value, at least one, and returns
 * that value. */
int checkers_search_best(CheckersSearch *search, const CheckersSearchStyle *style,
                         CheckersMoveList *moves);

/* A legal move's value if that is between `alpha` and `beta`, else a bound at or past them. */
int checkers_search_move(CheckersSearch *search, const CheckersSearchStyle *style,
                         const CheckersMove *move, int alpha, int beta);

#endif
