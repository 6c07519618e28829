/* The history heuristic: moves that have caused cutoffs, in general and after the same moves, are
 * tried first. */
#ifndef CORE_SEARCH_MOVE_ORDERING_H
#define CORE_SEARCH_MOVE_ORDERING_H

#include "core/search/history.h"

/* The three rows of a History that bear on one position. */
typedef struct {
    int16_t (*main)[HISTORY_MOVES];
    int16_t *counter_move; /* after the opponent's last move */
    int16_t *follow_up;    /* after our own */
} HistoryRows;

HOT int history_move_index(const KernelBoard *board, const KernelMove *move)
{
    int change = move->to - move->from;
    int square = KERNEL_IS_ENGLISH ? move->from : move->to;
    return (((int)board->turn * KERNEL_BITS + square) * 2 + (change < 0)) * 2 + (change & 1);
}

HOT int history_score(const HistoryRows *rows, const KernelBoard *board, const KernelMove *move)
{
    int index = history_move_index(board, move);
    return rows->main[board->kings >> move->from & 1][index] + rows->counter_move[index] +
           rows->follow_up[index];
}

HOT int capture_score(const KernelBoard *board, const KernelMove *move)
{
    return HISTORY_MAX *
           (2 * kernel_count(move->captured) + kernel_count(move->captured & board->kings));
}

HOT void history_update(const HistoryRows *rows, const KernelBoard *board, const KernelMove *move,
                        int bonus)
{
    int index = history_move_index(board, move);
    history_apply_gravity(&rows->main[board->kings >> move->from & 1][index], bonus);
    history_apply_gravity(&rows->counter_move[index], bonus);
    history_apply_gravity(&rows->follow_up[index], bonus);
}

/* A rank holds a move's score above its place in the list, so that ranks sort as plain numbers. */
HOT int ordering_rank(int score, int index)
{
    return score * KERNEL_MOVES + index;
}

HOT int ordering_index(int rank)
{
    return rank & (KERNEL_MOVES - 1);
}

/* Brings the best of the ranks from `next` on to that place. */
HOT void ordering_pick(int *ranks, int next, int count)
{
    int best = ranks[next];
    for (int i = next + 1; i < count; i++) {
        int rank = ranks[i];
        ranks[i] = min_int(rank, best);
        best = max_int(rank, best);
    }
    ranks[next] = best;
}

#endif
