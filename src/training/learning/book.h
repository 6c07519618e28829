/* Making the opening book. */
#ifndef TRAINING_LEARNING_BOOK_H
#define TRAINING_LEARNING_BOOK_H

#include "checkers/engine.h"

#include <stdio.h>

/* Writes the `positions` likeliest ones, searching each of their moves for `nodes`. The Master
 * must have no book. Logs the cause of a failure. */
bool book_write(CheckersMaster *master, int positions, int nodes, FILE *out);

#endif
