/* Positions to learn from. A file is a header and then samples, and grows at its end. */
#ifndef TRAINING_LEARNING_SAMPLES_H
#define TRAINING_LEARNING_SAMPLES_H

#include "core/kernels/board.h"

#include <stddef.h>
#include <stdio.h>

typedef struct {
    MoverView view;
    float worth; /* the result to be expected, from -1 to 1 */
} Sample;

typedef struct {
    DraughtsVariant variant;
    Sample *samples;
    size_t count;
} Samples;

Sample sample_of(const DraughtsPosition *position, float worth);

/* Opens a file to add to, which need not exist, and tells how many samples it has. Like the next
 * two, it logs the cause of a failure. */
FILE *samples_open(const char *path, DraughtsVariant variant, uint64_t *count);
bool samples_write(FILE *file, DraughtsVariant variant, const Sample *samples, int count);

/* Adds a file's samples to `all`, whose rule set they must be of. */
bool samples_read(Samples *all, const char *path);

#endif
