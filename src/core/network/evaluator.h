/* Evaluating positions one after another. An accumulator keeps the sums of the last position with
 * the same side to move, and only the pieces that differ are added or taken away. */
#ifndef CORE_NETWORK_EVALUATOR_H
#define CORE_NETWORK_EVALUATOR_H

#include "core/network/layers.h"

typedef struct {
    alignas(64) int16_t sums[NETWORK_SUMS];
    uint64_t men, kings; /* the mover's in the low half, the other's in the high half */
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

#ifdef __AVX2__
enum { SUM_VECTOR_BYTES = 32 };
#else
enum { SUM_VECTOR_BYTES = 16 };
#endif
/* Unsigned, because a sum may wrap while some pieces are added and others not yet taken away. */
typedef uint16_t SumVector __attribute__((vector_size(SUM_VECTOR_BYTES), may_alias));
enum { SUM_VECTORS = NETWORK_SUMS * 2 / SUM_VECTOR_BYTES, SUM_VECTORS_AT_ONCE = 16 };

typedef struct {
    int count;
    const SumVector *rows[2 * CHECKERS_MAX_PIECES];
} WeightRows;

/* `turn` is 31 for White, who sees the board the other way round. */
HOT void evaluator_list_rows(WeightRows *list, const Network *network, uint64_t men, uint64_t kings,
                             int turn)
{
    int count = 0;
    for (; men; men &= men - 1)
        list->rows[count++] = (const SumVector *)network->rows[kernel_lowest(men) ^ turn];
    for (; kings; kings &= kings - 1)
        list->rows[count++] = (const SumVector *)network->rows[64 + (kernel_lowest(kings) ^ turn)];
    list->count = count;
}

HOT void accumulator_update(SumVector *sums, const WeightRows *added, const WeightRows *removed)
{
    for (int start = 0; start < SUM_VECTORS; start += SUM_VECTORS_AT_ONCE) {
        SumVector held[SUM_VECTORS_AT_ONCE];
        FOR_UNROLLED (i, SUM_VECTORS_AT_ONCE)
            held[i] = sums[start + i];
        for (int row = 0; row < added->count; row++)
            FOR_UNROLLED (i, SUM_VECTORS_AT_ONCE)
                held[i] += added->rows[row][start + i];
        for (int row = 0; row < removed->count; row++)
            FOR_UNROLLED (i, SUM_VECTORS_AT_ONCE)
                held[i] -= removed->rows[row][start + i];
        FOR_UNROLLED (i, SUM_VECTORS_AT_ONCE)
            sums[start + i] = held[i];
    }
}

/* The score for the side to move, which has no capture to make. */
HOT int evaluator_score(Evaluator *evaluator, const KernelBoard *board)
{
    Accumulator *accumulator = &evaluator->accumulators[board->turn];
    uint64_t pieces = kernel_squeeze(board->own) | (uint64_t)kernel_squeeze(board->other) << 32;
    uint64_t kings = pieces & kernel_squeeze(board->kings) * UINT64_C(0x100000001);
    uint64_t men = pieces ^ kings;
    int turn = board->turn == CHECKERS_RED ? 0 : CHECKERS_SQUARES - 1;
    WeightRows added;
    WeightRows removed;
    evaluator_list_rows(&added, evaluator->network, men & ~accumulator->men,
                        kings & ~accumulator->kings, turn);
    evaluator_list_rows(&removed, evaluator->network, accumulator->men & ~men,
                        accumulator->kings & ~kings, turn);
    accumulator_update((SumVector *)accumulator->sums, &added, &removed);
    accumulator->men = men;
    accumulator->kings = kings;

    int own = kernel_count(board->own);
    int other = kernel_count(board->other);
    int more_kings =
        kernel_count(board->own & board->kings) - kernel_count(board->other & board->kings);
    int score =
        NETWORK_MAN * (own - other) + (NETWORK_KING - NETWORK_MAN) * more_kings +
        layers_output(&evaluator->network->phases[network_phase(own + other)], accumulator->sums);
    return layers_clip(score + NETWORK_MOST, 2 * NETWORK_MOST) - NETWORK_MOST;
}

#endif
