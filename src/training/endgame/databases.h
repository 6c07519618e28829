/* Building, counting and checking the endgame databases. Failures are logged with their cause. */
#ifndef TRAINING_ENDGAME_DATABASES_H
#define TRAINING_ENDGAME_DATABASES_H

#include "checkers/endgame.h"

typedef struct {
    const char *folder;
    int pieces; /* the most */
    int threads;
    bool quiet; /* no progress bar */
    DraughtsVariant variant;
} DatabasePlan;

/* Sound files that are there already are kept, so a run that was cut off goes on. A rule set
 * that has endings is built whole or not at all, since the files lack how far the wins are. */
bool databases_build(const DatabasePlan *plan);

/* Checks that each value in the files is the best that a move brings, and the files' counts. Where
 * the rule set has counts a draw passes too, and those are added up in `cut_short`. */
bool databases_verify(const DatabasePlan *plan, uint64_t *cut_short);

typedef struct {
    uint64_t positions[CHECKERS_WON + 1]; /* by verdict, with the mover as Red */
    uint64_t bytes;
} DatabaseCounts;

/* For so many pieces of the mover and of the opponent. False, and silent, if a file is not open. */
bool databases_count(const CheckersEndgames *endgames, int own, int other, DatabaseCounts *counts);

#endif
