/* Master as the rest of the core and the training see it. */
#ifndef CORE_SEARCH_MASTER_H
#define CORE_SEARCH_MASTER_H

#include "core/search/endgame_moves.h"
#include "core/search/searcher.h"

/* What the network makes of a man, on average: half as much in the opening, and more later. */
enum { MASTER_MAN = 400 };

struct CheckersMaster {
    Network network;
    CheckersMasterOptions options;
    TranspositionTable table;
    Solver solver;
    Searcher *searchers;
};

/* For a position with a legal move. */
bool checkers_master_choose(const CheckersRequest *request, CheckersAnswer *answer);

/* The same, but never from the book, so that the answer has a score. */
bool checkers_master_think(const CheckersRequest *request, CheckersAnswer *answer);

/* One search on all threads, with nothing round it: no book and no filter on the root's moves. The
 * task's table is filled in here. Returns the nodes searched; the result is the first searcher's.
 */
uint64_t checkers_master_search(CheckersMaster *master, SearchTask *task);

#endif
