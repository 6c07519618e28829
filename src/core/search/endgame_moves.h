/* Filtering the root's moves when the databases know the position. Knowing that it is won does
 * not win it: the moves kept must also make progress before the draw rule ends the game. */
#ifndef CORE_SEARCH_ENDGAME_MOVES_H
#define CORE_SEARCH_ENDGAME_MOVES_H

#include "core/endgame/solver.h"
#include "core/search/searcher.h"

typedef struct {
    KernelMove moves[KERNEL_MOST_MOVES];
    int count;
    int direct; /* the first so many bring a win nearer for certain; 0 if that is not known */
    CheckersVerdict verdict;
} RootMoves;

/* Solving goes on from move to move, for as long as no man moves and nothing is taken. */
void checkers_filter_root_moves(Solver *solver, const CheckersEndgames *endgames,
                                const CheckersRequest *request, SolverLimits limits,
                                RootMoves *root_moves);

#endif
