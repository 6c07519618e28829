/* Up to three flying kings against one, on the diagonals of 8x8. The search alone seldom finds that
 * win before the count runs out, so the ending is solved when it arises. */
#ifndef CORE_SEARCH_LONE_KING_H
#define CORE_SEARCH_LONE_KING_H

#include "core/search/searcher.h"

/* For one rule set. A zeroed one has not begun. */
typedef struct {
    uint8_t *cells; /* the hunters' moves that a win takes, or 0 if none is known */
    int round;      /* the wins of up to so many moves are known */
    DraughtsSquares next_hunters;
    bool grew, done;
} LoneKingTable;

void draughts_lone_king_destroy(LoneKingTable *table);

/* In that ending, keeps the moves that win soonest or lose latest. Returns how many are left. It
 * first solves on, until `deadline` or for `steps` where they are not 0, or until it is stopped. */
int draughts_filter_lone_king(LoneKingTable *table, const DraughtsRequest *request,
                              int64_t deadline, uint64_t steps, KernelMove *moves, int count);

#endif
