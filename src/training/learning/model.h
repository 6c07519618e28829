/* Master's network in floating point, as it is while it learns. */
#ifndef TRAINING_LEARNING_MODEL_H
#define TRAINING_LEARNING_MODEL_H

#include "checkers/random.h"
#include "core/network/network.h"
#include "training/learning/samples.h"

typedef struct {
    alignas(32) float first[NETWORK_FIRST][NETWORK_PRODUCTS];
    float first_bias[NETWORK_FIRST];
    float second[NETWORK_FIRST][NETWORK_SECOND];
    float second_bias[NETWORK_SECOND];
    float output[NETWORK_SECOND];
    float output_bias[8]; /* only the first is used; the rest keep a Model free of padding */
} ModelPhase;

typedef struct {
    alignas(32) float rows[NETWORK_INPUTS][NETWORK_SUMS];
    float bias[NETWORK_SUMS];
    ModelPhase phases[NETWORK_PHASES];
} Model;

enum { MODEL_NUMBERS = sizeof(Model) / sizeof(float) };

void model_randomise(Model *model, CheckersRandom *random);

/* Brings the weights back within what a Network can hold. */
void model_clip(Model *model);

void model_to_network(const Model *model, Network *network);
void model_from_network(Model *model, const Network *network);

/* Returns the sum of the squared errors, and adds its gradient to `gradient` unless that is NULL.
 */
typedef double ModelFit(const Model *model, const Sample *samples, size_t count, Model *gradient);
ModelFit model_fit_plain, model_fit_avx2;

#endif
