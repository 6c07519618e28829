/* The ways of choosing a move without Master. Each takes a position that has a move and a zeroed
 * answer, and is false only if memory is out. */
#ifndef CORE_LEVELS_PLAYERS_H
#define CORE_LEVELS_PLAYERS_H

#include "checkers/engine.h"
#include "core/levels/search.h"

bool draughts_easy_choose(const CheckersRequest *request, CheckersAnswer *answer);
bool draughts_medium_choose(const CheckersRequest *request, CheckersAnswer *answer);
bool draughts_hard_choose(const CheckersRequest *request, CheckersAnswer *answer);

/* Answers with the one of `equals` that makes most progress; the seed breaks ties. */
void draughts_pick_progress(const CheckersRequest *request, Candidates *equals,
                            CheckersAnswer *answer);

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

bool draughts_adaptive_choose(const CheckersRequest *request, CheckersAnswer *answer);

#endif
