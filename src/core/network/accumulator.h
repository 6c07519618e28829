/* What is kept from one evaluation to the next. An accumulator has the sums of the last position
 * with the same side to move, and only the pieces that differ are added or taken away. */
#ifndef CORE_NETWORK_ACCUMULATOR_H
#define CORE_NETWORK_ACCUMULATOR_H

#include "core/network/network.h"

#include <string.h>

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
