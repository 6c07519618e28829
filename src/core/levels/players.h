/* The ways of choosing a move without Master. Each takes a position that has a move and a zeroed
 * answer, and is false only if memory is out. */
#ifndef CORE_LEVELS_PLAYERS_H
#define CORE_LEVELS_PLAYERS_H

#include "core/levels/search.h"

typedef bool Player(const CheckersRequest *request, CheckersAnswer *answer);
Player draughts_easy_choose, draughts_medium_choose, draughts_hard_choose, draughts_adaptive_choose;

/* Answers with the one of `equals` that makes most progress; the seed breaks ties. */
void draughts_pick_progress(const CheckersRequest *request, Candidates *equals,
                            CheckersAnswer *answer);

/* A noisy player's strength is its mean depth of search, in hundredths of a ply. No move is
 * searched to more than seven plies. */
enum {
    ONE_PLY = 100,
    DEPTH_SEEING_CAPTURES = 150, /* from here on it never leaves a piece to be taken for nothing */
};

/* The options for searching one move `plies` deep. At 0 it does not even see the reply. */
SearchOptions draughts_noisy_options(int plies);

/* Chooses among `moves`, which are legal, and overwrites the list. */
bool draughts_noisy_choose(int mean_depth, const CheckersRequest *request, Candidates *moves,
                           CheckersAnswer *answer);

#endif
