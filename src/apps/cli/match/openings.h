/* The positions that a match's games start from. */
#ifndef APPS_CLI_MATCH_OPENINGS_H
#define APPS_CLI_MATCH_OPENINGS_H

#include "checkers/random.h"
#include "draughts/position.h"

enum { OPENINGS_MAX = 10000, OPENINGS_FEWEST_PLIES = 6, OPENINGS_MAX_PLIES = 20 };

typedef struct {
    int count;
    DraughtsPosition positions[OPENINGS_MAX];
} Openings;

/* Every position three plies from the start in which Hard sees no material lost, shuffled. */
void openings_generate(Openings *openings, DraughtsVariant variant, CheckersRandom *random);

/* Adds one more such position, after so many random plies. False if no new one turns up. */
bool openings_add_random(Openings *openings, DraughtsVariant variant, int plies,
                         CheckersRandom *random);

/* A FEN a line; blank lines and # comments are passed over. Logs the cause of a failure. */
bool openings_read(Openings *openings, DraughtsVariant variant, const char *path);

#endif
