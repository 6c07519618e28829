/* Making what Master knows: samples, weights and the book. Failures are logged with their cause. */
#ifndef TRAINING_LEARNING_LEARNING_H
#define TRAINING_LEARNING_LEARNING_H

#include "checkers/engine.h"
#include "training/learning/samples.h"

typedef struct {
    const char *path;
    DraughtsVariant variant;
    int samples; /* until the file has so many */
    int nodes;   /* for each move */
    uint64_t seed;
} SelfplayPlan;

/* Master plays itself, and notes what each quiet position turned out to be worth. */
bool selfplay_run(CheckersMaster *master, const SelfplayPlan *plan);

typedef struct {
    const char *path;      /* of the weight file, written after each tenth of the work */
    const char *from_path; /* weights to go on from, of any rule set on as many squares; or NULL */
    int millions;          /* of samples to be shown; 0 writes a network that only counts pieces */
    int rate;              /* the highest learning rate, in millionths */
    uint64_t seed;
} TrainingPlan;

/* Fits the network to the samples, by Adam with weight decay. */
bool train_run(const Samples *all, const TrainingPlan *plan);

/* Writes a book of the `positions` likeliest ones, searching each of their moves for `nodes`. The
 * Master must have no book. */
bool book_write(CheckersMaster *master, int positions, int nodes, FILE *out);

#endif
