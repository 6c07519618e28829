/* Static evaluation: the network, and the endgame databases. */
#ifndef CORE_SEARCH_EVALUATION_H
#define CORE_SEARCH_EVALUATION_H

#include "core/endgame/probe.h"
#include "core/network/evaluator.h"
#include "core/search/searcher.h"

static int network_score(Evaluator *evaluator, const KernelBoard *board)
{
    return evaluator_score(evaluator, board);
}

/* Over a third of the positions that are evaluated have just been. */
HOT int cached_score(Searcher *searcher, const KernelBoard *board)
{
    const TranspositionTable *table = searcher->task->table;
    uint64_t key = kernel_key(board);
    _Atomic uint64_t *place = &table->scores[key & (table->score_count - 1)];
    uint64_t word = atomic_load_explicit(place, memory_order_relaxed);
    if ((word ^ key) <= UINT16_MAX)
        return (int16_t)word;
    int score = network_score(&searcher->evaluator, board);
    atomic_store_explicit(place, (key & ~(uint64_t)UINT16_MAX) | (uint16_t)score,
                          memory_order_relaxed);
    return score;
}

#ifdef KERNEL_BOARD

/* A lead is worth little while the other side has a king that cannot be caught. */
HOT int evaluate(Searcher *searcher, const KernelBoard *board)
{
    int score = cached_score(searcher, board);
    bool escapes = score > 0 ? kernel_king_escapes(board, board->own, board->other)
                             : kernel_king_escapes(board, board->other, board->own);
    return escapes ? score / 16 : score;
}

#else

HOT int evaluate(Searcher *searcher, const KernelBoard *board)
{
    return cached_score(searcher, board);
}

#endif

/* True if the databases settle the score. If they tell only who wins, that goes into `score` to
 * be added to the evaluation. */
HOT bool probe_endgames(Searcher *searcher, const KernelBoard *board, int ply, int *score)
{
    const SearchTask *task = searcher->task;
    *score = 0;
    if (kernel_pieces(board) > task->endgame_pieces)
        return false;
    CheckersVerdict verdict = checkers_probe_board(task->endgames, board);
    if (verdict == CHECKERS_UNKNOWN)
        return false;
    if (verdict != CHECKERS_DRAWN)
        *score = verdict == CHECKERS_WON ? CHECKERS_SCORE_KNOWN_WIN - ply
                                         : ply - CHECKERS_SCORE_KNOWN_WIN;
    if (verdict != CHECKERS_DRAWN && task->searches_on_wins)
        return false;
    /* Of two draws, or two wins, take the one that looks better. */
    *score += evaluate(searcher, board) / 16;
    return true;
}

#endif
