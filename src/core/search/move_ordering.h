/* Which moves to try first: those that have refuted others, in general and after the same moves. */
#ifndef CORE_SEARCH_MOVE_ORDERING_H
#define CORE_SEARCH_MOVE_ORDERING_H

#include "core/kernels/english.h"

#include <stdlib.h>

/* A move's kind is its side, its square and its direction. */
enum { MOVE_KINDS = 2 * LEAN_BITS * 4, HISTORY_MOST = 16384 };

typedef struct {
    int16_t plain[2][MOVE_KINDS]; /* of men, and of kings */
    int16_t after[MOVE_KINDS][MOVE_KINDS];
} History;

/* The three rows of a History that bear on one position. */
typedef struct {
    int16_t (*plain)[MOVE_KINDS];
    int16_t *reply;     /* after the opponent's last move */
    int16_t *follow_up; /* after our own */
} HistoryRows;

HOT int ordering_kind(const LeanBoard *board, const LeanMove *move)
{
    int change = move->to - move->from;
    return (((int)board->turn * LEAN_BITS + move->from) * 2 + (change < 0)) * 2 + (change & 1);
}

HOT int ordering_merit(const HistoryRows *rows, const LeanBoard *board, const LeanMove *move)
{
    int kind = ordering_kind(board, move);
    return rows->plain[board->kings >> move->from & 1][kind] + rows->reply[kind] +
           rows->follow_up[kind];
}

HOT int ordering_haul(const LeanBoard *board, const LeanMove *move)
{
    return HISTORY_MOST *
           (2 * lean_count(move->captured) + lean_count(move->captured & board->kings));
}

/* The nearer its limit a count is, the less it moves towards it. */
HOT void ordering_nudge(int16_t *count, int bonus)
{
    *count = (int16_t)(*count + bonus - *count * abs(bonus) / HISTORY_MOST);
}

HOT void ordering_learn(const HistoryRows *rows, const LeanBoard *board, const LeanMove *move,
                        int bonus)
{
    int kind = ordering_kind(board, move);
    ordering_nudge(&rows->plain[board->kings >> move->from & 1][kind], bonus);
    ordering_nudge(&rows->reply[kind], bonus);
    ordering_nudge(&rows->follow_up[kind], bonus);
}

/* A rank holds a move's merit above its place in the list, so that ranks sort as plain numbers. */
HOT int ordering_rank(int merit, int index)
{
    return merit * CHECKERS_MAX_MOVES + index;
}

HOT int ordering_index(int rank)
{
    return rank & (CHECKERS_MAX_MOVES - 1);
}

/* Brings the best of the ranks from `next` on to that place. */
HOT void ordering_pick(int *ranks, int next, int count)
{
    int best = ranks[next];
    for (int i = next + 1; i < count; i++) {
        int rank = ranks[i];
        ranks[i] = rank < best ? rank : best;
        best = rank < best ? best : rank;
    }
    ranks[next] = best;
}

#endif
