/* Master's network in floating point, for training. */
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
    NetworkShape shape;
    alignas(32) float bias[NETWORK_SUMS];
    ModelPhase phases[NETWORK_PHASES];
    float rows[NETWORK_MAX_INPUTS][NETWORK_SUMS];
} Model;

static inline size_t model_row_numbers(const Model *model)
{
    return (size_t)model->shape.squares * NETWORK_PLANES * NETWORK_SUMS;
}

/* The weights in use lie together, from the bias on. */
static inline float *model_numbers(Model *model)
{
    return (float *)((char *)model + offsetof(Model, bias));
}

static inline size_t model_number_count(const Model *model)
{
    return (sizeof model->bias + sizeof model->phases) / sizeof(float) + model_row_numbers(model);
}

/* For a model that has its shape and is otherwise zero. */
void model_randomise(Model *model, CheckersRandom *random);

/* Brings the weights back within what a Network can hold. */
void model_clip(Model *model);

void model_to_network(const Model *model, Network *network);
void model_from_network(Model *model, const Network *network);

/* Returns the sum of the squared errors, and adds its gradient to `gradient` unless that is
 * NULL. */
typedef double ModelFit(const Model *model, const Sample *samples, size_t count, Model *gradient);
ModelFit model_fit_plain, model_fit_avx2;

#endif
