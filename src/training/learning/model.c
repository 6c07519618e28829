#include "training/learning/model.h"

#include <math.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof(float))

static void fill(void *numbers, size_t count, float middle, float spread, CheckersRandom *random)
{
    for (size_t i = 0; i < count; i++)
        ((float *)numbers)[i] =
            middle + spread * (float)(checkers_random_below(random, 2001) - 1000) / 1000;
}

/* The phases start alike, so that they ask the same of the rows that they share. */
void model_randomise(Model *model, CheckersRandom *random)
{
    ModelPhase *phase = &model->phases[0];
    fill(model->rows, model_row_numbers(model), 0, 0.15F, random);
    fill(model->bias, COUNT(model->bias), 0.3F, 0.1F, random);
    fill(phase->first, COUNT(phase->first), 0, 0.15F, random);
    fill(phase->first_bias, COUNT(phase->first_bias), 0.4F, 0, random);
    fill(phase->second, COUNT(phase->second), 0, 0.4F, random);
    fill(phase->second_bias, COUNT(phase->second_bias), 0.3F, 0, random);
    fill(phase->output, COUNT(phase->output), 0, 0.2F, random);
    for (int i = 1; i < NETWORK_PHASES; i++)
        model->phases[i] = *phase;
}

static void clip(void *numbers, size_t count, float most)
{
    for (float *number = numbers; count > 0; count--, number++)
        *number = *number < -most ? -most : *number > most ? most : *number;
}

void model_clip(Model *model)
{
    float most_row = (float)model->shape.most_row / NETWORK_SUM_ONE;
    clip(model->rows, model_row_numbers(model), most_row);
    clip(model->bias, COUNT(model->bias), most_row);
    for (ModelPhase *phase = model->phases; phase < model->phases + NETWORK_PHASES; phase++) {
        clip(phase, COUNT(*phase), (float)NETWORK_MAX_WEIGHT / NETWORK_WEIGHT_ONE);
        clip(phase->first, COUNT(phase->first), (float)INT8_MAX / NETWORK_FIRST_WEIGHT_ONE);
    }
}

enum {
    FIRST_BIAS_ONE = NETWORK_PRODUCT_ONE * NETWORK_FIRST_WEIGHT_ONE,
    BIAS_ONE = NETWORK_HIDDEN_ONE * NETWORK_WEIGHT_ONE,
};

/* Does `PAIR(real, whole, one)` for each weight of a model and its twin in a network. */
#define FOR_EACH_WEIGHT(model, network, PAIR)                                                      \
    for (int i = 0; i < NETWORK_SUMS; i++) {                                                       \
        PAIR((model)->bias[i], (network)->bias[i], NETWORK_SUM_ONE);                               \
        for (int input = 0; input < NETWORK_PLANES * (model)->shape.squares; input++)              \
            PAIR((model)->rows[input][i], (network)->rows[input][i], NETWORK_SUM_ONE);             \
    }                                                                                              \
    for (int p = 0; p < NETWORK_PHASES; p++) {                                                     \
        __typeof__((model)->phases[p]) *real = &(model)->phases[p];                                \
        __typeof__((network)->phases[p]) *whole = &(network)->phases[p];                           \
        for (int out = 0; out < NETWORK_FIRST; out++) {                                            \
            PAIR(real->first_bias[out], whole->first_bias[out], FIRST_BIAS_ONE);                   \
            for (int i = 0; i < NETWORK_PRODUCTS; i++)                                             \
                PAIR(real->first[out][i], whole->first[i >> 2][out][i & 3],                        \
                     NETWORK_FIRST_WEIGHT_ONE);                                                    \
        }                                                                                          \
        for (int out = 0; out < NETWORK_SECOND; out++) {                                           \
            PAIR(real->second_bias[out], whole->second_bias[out], BIAS_ONE);                       \
            PAIR(real->output[out], whole->output[out], NETWORK_WEIGHT_ONE);                       \
            for (int i = 0; i < NETWORK_FIRST; i++)                                                \
                PAIR(real->second[i][out], whole->second[i >> 1][out][i & 1], NETWORK_WEIGHT_ONE); \
        }                                                                                          \
        PAIR(real->output_bias[0], whole->output_bias, BIAS_ONE);                                  \
    }

#define ROUND(real, whole, one) ((whole) = (__typeof__(whole))lroundf((real) * (one)))
#define WIDEN(real, whole, one) ((real) = (float)(whole) / (float)(one))

void model_to_network(const Model *model, Network *network)
{
    network->shape = model->shape;
    FOR_EACH_WEIGHT(model, network, ROUND)
}

void model_from_network(Model *model, const Network *network)
{
    memset(model, 0, sizeof *model);
    model->shape = network->shape;
    FOR_EACH_WEIGHT(model, network, WIDEN)
}
