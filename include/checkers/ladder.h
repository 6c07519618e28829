/* The levels in order of strength. */
#ifndef CHECKERS_LADDER_H
#define CHECKERS_LADDER_H

#include "checkers/engine.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Rungs count from 1, which is Easy, up to this one, which is Master. */
enum { CHECKERS_RUNGS = 12 };

/* Past either end of the ladder it gives the level at that end. */
CheckersLevel checkers_rung_level(int rung);

/* Both are 0 for the adaptive opponent and for no such level. Ratings are Elo, from games between
 * neighbouring rungs, and do not compare with those of people. */
int checkers_level_rung(CheckersLevel level);
int checkers_level_rating(CheckersLevel level);

/* Whether it uses a request's `master` and `limits`. All other levels answer within a moment, and
 * hold no memory between moves. */
bool checkers_level_needs_master(CheckersLevel level);

#ifdef __cplusplus
}
#endif

#endif
