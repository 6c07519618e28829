/* A player that errs as people do. It looks further after some moves than after others, so it
 * overlooks a long shot before a short one, and it misjudges quiet positions. It never gives away
 * a man that it sees. */
#ifndef CORE_LEVELS_PLAYERS_H
#define CORE_LEVELS_PLAYERS_H

#include "core/levels/search.h"

/* Sight is how far it means to look on average, in hundredths of a ply. Seven plies are the most.
 */
enum {
    SIGHT_PLY = 100,
    SIGHT_OF_CAPTURES = 150, /* from here on it never leaves a piece to be taken for nothing */
};

/* How it searches a move that it follows for `plies`. With none it does not even see the reply. */
DraughtsSearchStyle draughts_fallible_style(int plies);

/* Chooses among `moves`, which are legal, and uses the list up. */
bool draughts_fallible_choose(int sight, const CheckersRequest *request, Candidates *moves,
                              CheckersAnswer *answer);

#endif
