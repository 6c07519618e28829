/* Mining puzzles from Master's careless games against itself. */
#ifndef TRAINING_PUZZLES_MINE_H
#define TRAINING_PUZZLES_MINE_H

#include "draughts/puzzle.h"

#include <stdio.h>

typedef struct {
    DraughtsVariant variant;
    int each_grade;
    int nodes; /* to confirm the first move, and again to rule out the others */
    uint64_t seed;
} MiningPlan;

/* A line as `checkers puzzles` lists it. */
void puzzle_print(const DraughtsPuzzle *puzzle, FILE *out);

bool puzzles_mine(CheckersMaster *master, const MiningPlan *plan, FILE *out);

#endif
