/* The positions that a match's games start from. */
#ifndef APPS_CLI_MATCH_OPENINGS_H
#define APPS_CLI_MATCH_OPENINGS_H

#include "checkers/position.h"
#include "checkers/random.h"

enum { OPENINGS_MOST = 10000 };

typedef struct {
    int count;
    CheckersPosition positions[OPENINGS_MOST];
} Openings;

/* Every position three plies from the start in which Hard sees no material lost, shuffled. */
void openings_generate(Openings *openings, CheckersRandom *random);

/* A FEN a line; blank lines and # comments are passed over. Logs the cause of a failure. */
bool openings_read(Openings *openings, const char *path);

#endif
