/* Judging positions one after another. The sums of the last position with the same side to move
 * are kept, and only the pieces that differ are added or taken away. */
#ifndef CORE_NETWORK_EVALUATOR_H
#define CORE_NETWORK_EVALUATOR_H

#include "core/network/layers.h"

typedef struct {
    alignas(64) int16_t sums[NETWORK_SUMS];
    uint64_t men, kings; /* the mover's in the low half, the other's in the high half */
} JudgeView;

typedef struct {
    JudgeView views[2];
    const Network *network;
} Judge;

static inline void judge_start(Judge *judge, const Network *network)
{
    *judge = (Judge){.network = network};
    for (int side = 0; side < 2; side++)
        memcpy(judge->views[side].sums, network->bias, sizeof network->bias);
}

#ifdef __AVX2__
enum { JUDGE_VECTOR_BYTES = 32 };
#else
enum { JUDGE_VECTOR_BYTES = 16 };
#endif
/* Unsigned, because a sum may wrap while some pieces are added and others not yet taken away. */
typedef uint16_t JudgeVector __attribute__((vector_size(JUDGE_VECTOR_BYTES), may_alias));
enum { JUDGE_VECTORS = NETWORK_SUMS * 2 / JUDGE_VECTOR_BYTES, JUDGE_AT_ONCE = 16 };

typedef struct {
    int count;
    const JudgeVector *rows[2 * CHECKERS_MAX_PIECES];
} JudgeRows;

/* `turn` is 31 for White, who sees the board the other way round. */
HOT void judge_list(JudgeRows *list, const Network *network, uint64_t men, uint64_t kings, int turn)
{
    int count = 0;
    for (; men; men &= men - 1)
        list->rows[count++] = (const JudgeVector *)network->rows[lean_lowest(men) ^ turn];
    for (; kings; kings &= kings - 1)
        list->rows[count++] = (const JudgeVector *)network->rows[64 + (lean_lowest(kings) ^ turn)];
    list->count = count;
}

HOT void judge_update(JudgeVector *sums, const JudgeRows *come, const JudgeRows *gone)
{
    for (int start = 0; start < JUDGE_VECTORS; start += JUDGE_AT_ONCE) {
        JudgeVector held[JUDGE_AT_ONCE];
        FOR_UNROLLED (i, JUDGE_AT_ONCE)
            held[i] = sums[start + i];
        for (int row = 0; row < come->count; row++)
            FOR_UNROLLED (i, JUDGE_AT_ONCE)
                held[i] += come->rows[row][start + i];
        for (int row = 0; row < gone->count; row++)
            FOR_UNROLLED (i, JUDGE_AT_ONCE)
                held[i] -= gone->rows[row][start + i];
        FOR_UNROLLED (i, JUDGE_AT_ONCE)
            sums[start + i] = held[i];
    }
}

/* The score for the side to move, which has no capture to make. */
HOT int judge_board(Judge *judge, const LeanBoard *board)
{
    JudgeView *view = &judge->views[board->turn];
    uint64_t pieces = lean_squeeze(board->own) | (uint64_t)lean_squeeze(board->other) << 32;
    uint64_t kings = pieces & lean_squeeze(board->kings) * UINT64_C(0x100000001);
    uint64_t men = pieces ^ kings;
    int turn = board->turn == CHECKERS_RED ? 0 : CHECKERS_SQUARES - 1;
    JudgeRows come;
    JudgeRows gone;
    judge_list(&come, judge->network, men & ~view->men, kings & ~view->kings, turn);
    judge_list(&gone, judge->network, view->men & ~men, view->kings & ~kings, turn);
    judge_update((JudgeVector *)view->sums, &come, &gone);
    view->men = men;
    view->kings = kings;

    int own = lean_count(board->own);
    int other = lean_count(board->other);
    int more_kings =
        lean_count(board->own & board->kings) - lean_count(board->other & board->kings);
    int score = NETWORK_MAN * (own - other) + (NETWORK_KING - NETWORK_MAN) * more_kings +
                layers_output(&judge->network->phases[network_phase(own + other)], view->sums);
    return layers_clip(score + NETWORK_MOST, 2 * NETWORK_MOST) - NETWORK_MOST;
}

#endif
