/* The network that evaluates a position for Master, in whole numbers, so that every machine agrees.
 *
 * Each piece on its square, as the mover sees the board, adds a row of weights to NETWORK_SUMS
 * sums. These are clipped and multiplied in pairs, and pass through two small layers, which are
 * chosen by the number of pieces. The output corrects a plain count of material. */
#ifndef CORE_NETWORK_NETWORK_H
#define CORE_NETWORK_NETWORK_H

#include "draughts/position.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    NETWORK_PLANES = 4, /* of inputs: the mover's men, the other's men, then their kings */
    NETWORK_MAX_INPUTS = NETWORK_PLANES * DRAUGHTS_MAX_SQUARES,
    NETWORK_SUMS = 256,
    NETWORK_PRODUCTS = NETWORK_SUMS / 2,
    NETWORK_FIRST = 16,
    NETWORK_SECOND = 32,
    NETWORK_PHASES = 8,
};

/* The whole number that stands for 1 in each place. */
enum {
    NETWORK_SUM_ONE = 255,
    NETWORK_PRODUCT_ONE = 127,
    NETWORK_FIRST_WEIGHT_ONE = 64,
    NETWORK_HIDDEN_ONE = NETWORK_PRODUCT_ONE * NETWORK_FIRST_WEIGHT_ONE / 8,
    NETWORK_WEIGHT_ONE = 1024,
    NETWORK_SCORE_ONE = 256, /* tanh(score / this) is the expected result, from -1 to 1 */
};

enum { NETWORK_MAN = 200, NETWORK_KING = 260, NETWORK_FLYING_KING = 460, NETWORK_MAX = 4000 };

/* What a rule set decides of its network. */
typedef struct {
    DraughtsVariant variant;
    int squares, men; /* the men of one side */
    int king;         /* its worth in the count of material */
    int most_row;     /* keeps every sum inside its type; a file past it is refused */
} NetworkShape;

/* Weights lie in the order in which vector instructions want them. */
typedef struct {
    alignas(32) int8_t first[NETWORK_PRODUCTS / 4][NETWORK_FIRST][4];
    int32_t first_bias[NETWORK_FIRST];
    int16_t second[NETWORK_FIRST / 2][NETWORK_SECOND][2];
    int32_t second_bias[NETWORK_SECOND];
    int16_t output[NETWORK_SECOND];
    int32_t output_bias;
} NetworkPhase;

typedef struct {
    NetworkShape shape;
    alignas(64) int16_t bias[NETWORK_SUMS];
    NetworkPhase phases[NETWORK_PHASES];
    int16_t rows[NETWORK_MAX_INPUTS][NETWORK_SUMS]; /* those past the board's are never touched */
} Network;

/* Like `most_row`, for the later layers. */
enum {
    NETWORK_MAX_WEIGHT = 32000,
    NETWORK_MAX_BIAS = 1 << 28,
};

/* The table is for twelve men a side, and other games are scaled to it. */
static inline int network_phase(int pieces, int men)
{
    static const uint8_t PHASES[] = {0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4,
                                     4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7};
    return PHASES[pieces * (int)(sizeof PHASES / 2) / men];
}

NetworkShape checkers_network_shape(DraughtsVariant variant);

size_t checkers_network_file_size(DraughtsVariant variant);
void checkers_network_write(const Network *network, uint8_t *bytes);

/* The file says which rule set it is for. */
bool checkers_network_read(Network *network, const uint8_t *bytes, size_t size,
                           CheckersError *error);

/* What is kept from one evaluation to the next: the sums of the last position with the same side to
 * move, so that only the pieces that differ are added or taken away. */
typedef struct {
    alignas(64) int16_t sums[NETWORK_SUMS];
    uint64_t inputs[NETWORK_PLANES]; /* as evaluator_inputs packs them */
} Accumulator;

typedef struct {
    Accumulator accumulators[2];
    const Network *network;
} Evaluator;

static inline void evaluator_start(Evaluator *evaluator, const Network *network)
{
    *evaluator = (Evaluator){.network = network};
    for (int side = 0; side < 2; side++)
        memcpy(evaluator->accumulators[side].sums, network->bias, sizeof network->bias);
}

#endif
