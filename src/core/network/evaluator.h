/* Evaluating positions one after another, on the including file's kernel. */
#ifndef CORE_NETWORK_EVALUATOR_H
#define CORE_NETWORK_EVALUATOR_H

#include "base/minmax.h"
#include "core/kernels/kernel.h"
#include "core/network/layers.h"
#include "core/network/network.h"

#include <stdlib.h>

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
    const SumVector *rows[2 * KERNEL_MAX_PIECES];
} WeightRows;

/* Two planes of 32 squares share a word, which halves the loops. */
enum {
    PLANES_A_WORD = KERNEL_SQUARE_COUNT == 32 ? 2 : 1,
    INPUT_WORDS = NETWORK_PLANES / PLANES_A_WORD,
};

HOT void evaluator_inputs(const KernelBoard *board, uint64_t *inputs)
{
    uint64_t own = kernel_drop_gaps(board->own);
    uint64_t other = kernel_drop_gaps(board->other);
    uint64_t kings = kernel_drop_gaps(board->kings);
    if (PLANES_A_WORD == 2) {
        inputs[1] = (own | other << 32) & kings * UINT64_C(0x100000001);
        inputs[0] = (own | other << 32) ^ inputs[1];
        return;
    }
    inputs[0] = own & ~kings;
    inputs[1] = other & ~kings;
    inputs[2] = own & kings;
    inputs[3] = other & kings;
}

/* Lists the rows of `inputs` that are not in `others`. White sees the board the other way round. */
HOT void evaluator_list_rows(WeightRows *list, const Network *network, const uint64_t *inputs,
                             const uint64_t *others, CheckersSide turn)
{
    const int last = KERNEL_SQUARE_COUNT - 1;
    int turned = turn == CHECKERS_RED ? 0 : last;
    int count = 0;
    FOR_UNROLLED (word, INPUT_WORDS)
        for (uint64_t rest = inputs[word] & ~others[word]; rest; rest &= rest - 1) {
            int bit = kernel_lowest(rest);
            int seen = last & (last + 1) ? abs(turned - bit) : bit ^ turned;
            list->rows[count++] =
                (const SumVector *)network->rows[word * PLANES_A_WORD * KERNEL_SQUARE_COUNT + seen];
        }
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
    const Network *network = evaluator->network;
    uint64_t inputs[NETWORK_PLANES];
    evaluator_inputs(board, inputs);
    WeightRows added;
    WeightRows removed;
    evaluator_list_rows(&added, network, inputs, accumulator->inputs, board->turn);
    evaluator_list_rows(&removed, network, accumulator->inputs, inputs, board->turn);
    accumulator_update((SumVector *)accumulator->sums, &added, &removed);
    FOR_UNROLLED (word, INPUT_WORDS)
        accumulator->inputs[word] = inputs[word];

    int own = kernel_count(board->own);
    int other = kernel_count(board->other);
    int more_kings =
        kernel_count(board->own & board->kings) - kernel_count(board->other & board->kings);
    int score = NETWORK_MAN * (own - other) + (network->shape.king - NETWORK_MAN) * more_kings +
                layers_output(&network->phases[network_phase(own + other, KERNEL_MAX_PIECES)],
                              accumulator->sums);
    return clamp_int(score, -NETWORK_MAX, NETWORK_MAX);
}

#endif
