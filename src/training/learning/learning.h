/* Fitting the network to samples, by Adam with weight decay. */
#ifndef TRAINING_LEARNING_LEARNING_H
#define TRAINING_LEARNING_LEARNING_H

#include "training/learning/samples.h"

typedef struct {
    const char *path;      /* of the weight file, written after each tenth of the work */
    const char *from_path; /* weights to go on from, of any rule set on as many squares; or NULL */
    int millions;          /* of samples to be shown; 0 writes a network that only counts pieces */
    int rate;              /* the highest learning rate, in millionths */
    uint64_t seed;
} TrainingPlan;

bool train_run(const Samples *all, const TrainingPlan *plan);

#endif
