/* Positions to learn from. A file is a header and then samples, and grows at its end. */
#ifndef TRAINING_LEARNING_SAMPLES_H
#define TRAINING_LEARNING_SAMPLES_H

#include "checkers/position.h"

#include <stddef.h>
#include <stdio.h>

/* With the board turned so that the mover is Red. */
typedef struct {
    CheckersSquares own, other, kings;
    float worth; /* the result to be expected, from -1 to 1 */
} Sample;

typedef struct {
    Sample *samples;
    size_t count;
} Samples;

Sample sample_of(const CheckersPosition *position, float worth);

/* Opens a file to add to, which need not exist, and tells how many samples it has. Like the next
 * two, it logs the cause of a failure. */
FILE *samples_open(const char *path, uint64_t *count);
bool samples_write(FILE *file, const Sample *samples, int count);

/* Adds a file's samples to `all`. */
bool samples_read(Samples *all, const char *path);

#endif
