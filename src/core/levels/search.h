/* Fixed-depth alpha-beta: the same values as plain minimax, found sooner. */
#ifndef CORE_LEVELS_SEARCH_H
#define CORE_LEVELS_SEARCH_H

#include "core/levels/evaluate.h"
#include "core/search/searcher.h"

/* Only a composed position has more moves, and then the rest are not considered. */
enum { MAX_CANDIDATES = 256 };

typedef struct {
    int count;
    DraughtsMove moves[MAX_CANDIDATES];
} Candidates;

/* Lists the moves to choose among, and returns their count. */
int draughts_candidates(const DraughtsPosition *position, Candidates *candidates);

typedef struct {
    int depth;
    int quiescence_plies; /* the most for which captures are played out beyond `depth` */
    Evaluation *evaluate;
} SearchOptions;

/* The searches of one request's position. They share a transposition table, which is too large for
 * a small stack. Its entries note the depth but no other option, so searches of one depth must have
 * the same options. */
typedef struct DraughtsSearch DraughtsSearch;

/* NULL if memory is out. */
DraughtsSearch *draughts_search_new(const CheckersRequest *request);

/* Frees it, and notes in `answer` its nodes and whether it was stopped. */
void draughts_search_finish(DraughtsSearch *search, CheckersAnswer *answer);

/* The depth asked for, or less if flying kings make the position too wide for it. */
int draughts_search_depth(const DraughtsSearch *search, const SearchOptions *options);

/* Narrows `moves` from some legal ones to all those of the best value, at least one, and returns
 * that value. */
int draughts_search_best(DraughtsSearch *search, const SearchOptions *options, Candidates *moves);

/* A legal move's value if that is between `alpha` and `beta`, else a bound at or past them. */
int draughts_search_move(DraughtsSearch *search, const SearchOptions *options,
                         const DraughtsMove *move, int alpha, int beta);

#endif
