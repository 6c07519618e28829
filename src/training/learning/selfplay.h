/* Master plays itself, and notes what each quiet position turned out to be worth. */
#ifndef TRAINING_LEARNING_SELFPLAY_H
#define TRAINING_LEARNING_SELFPLAY_H

#include "checkers/engine.h"

typedef struct {
    const char *path;
    DraughtsVariant variant;
    int samples; /* until the file has so many */
    int nodes;   /* for each move */
    uint64_t seed;
} SelfplayPlan;

bool selfplay_run(CheckersMaster *master, const SelfplayPlan *plan);

#endif
