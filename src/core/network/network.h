/* The network that evaluates a position for Master, in whole numbers, so that every machine agrees.
 *
 * Each piece on its square, as the mover sees the board, adds a row of weights to NETWORK_SUMS
 * sums. These are clipped and multiplied in pairs, and pass through two small layers, which are
 * chosen by the number of pieces. The output corrects a plain count of material. */
#ifndef CORE_NETWORK_NETWORK_H
#define CORE_NETWORK_NETWORK_H

#include "checkers/error.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    NETWORK_INPUTS = 128, /* the mover's men, the other's men, then their kings; 32 squares each */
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

enum { NETWORK_MAN = 200, NETWORK_KING = 260, NETWORK_MOST = 4000 };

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
    alignas(64) int16_t rows[NETWORK_INPUTS][NETWORK_SUMS];
    int16_t bias[NETWORK_SUMS];
    NetworkPhase phases[NETWORK_PHASES];
} Network;

/* Limits that keep every sum inside its type. A file past them is refused. */
enum {
    NETWORK_MOST_ROW = 1300,
    NETWORK_MOST_WEIGHT = 32000,
    NETWORK_MOST_BIAS = 1 << 28,
};

static inline int network_phase(int pieces)
{
    static const uint8_t PHASES[] = {0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4,
                                     4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7};
    return PHASES[pieces];
}

size_t checkers_network_file_size(void);
void checkers_network_write(const Network *network, uint8_t *bytes);
bool checkers_network_read(Network *network, const uint8_t *bytes, size_t size,
                           CheckersError *error);

#endif
