/* The search's leaves, and its limits. */
#ifndef CORE_SEARCH_QUIESCENCE_H
#define CORE_SEARCH_QUIESCENCE_H

#include "core/search/correction.h"
#include "core/search/draw_rules.h"
#include "core/search/evaluation.h"

enum {
    NODES_BETWEEN_CHECKS = 256,  /* of the clock and the stop flag */
    MAX_FOR_FIRST_DEPTH = 20000, /* nodes; only a board full of kings needs more */
};

static void check_limits(Searcher *searcher)
{
    SearchTask *task = searcher->task;

    /* The first depth is allowed to finish, so that there is a sensible move to give. */
    bool may_stop = searcher->result.depth > 0 || searcher->nodes > MAX_FOR_FIRST_DEPTH;
    if (searcher->is_main && may_stop &&
        (is_stopped(task->request) || (task->nodes && searcher->nodes >= task->nodes) ||
         (task->deadline && search_clock() >= task->deadline)))
        atomic_store(&task->over, true);
    searcher->stopped = atomic_load_explicit(&task->over, memory_order_relaxed);
}

HOT void count_node(Searcher *searcher)
{
    if (++searcher->nodes % NODES_BETWEEN_CHECKS == 0)
        check_limits(searcher);
}

HOT int adjusted(const Searcher *searcher, const KernelBoard *board, int static_eval,
                 int quiet_plies)
{
    return scale_by_draw_rule(searcher, static_eval + correction_of(searcher->history, board),
                              quiet_plies);
}

/* Plays out the captures, which are forced, so there is no standing pat. Their lists go in `moves`
 * and after. */
static int quiescence(Searcher *searcher, const KernelBoard *board, int ply, int quiet_plies,
                      int alpha, int beta, KernelMove *moves)
{
    Bitboard capturers = kernel_capturers(board);
    int best = ply - CHECKERS_SCORE_WIN;
    if (!capturers) {
        int endgame_score = 0;
        if (!kernel_can_step(board))
            return best;
        if (is_drawn_at_once(searcher, board))
            return 0;
        if (probe_endgames(searcher, board, ply, &endgame_score))
            return endgame_score;
        return endgame_score + adjusted(searcher, board, evaluate(searcher, board), quiet_plies);
    }
    int count = kernel_captures(board, capturers, moves);
    for (int i = 0; i < count && best < beta; i++) {
        if (!KERNEL_IS_ENGLISH && searcher->stopped) /* flying kings' exchanges can be vast */
            return 0;
        KernelBoard next = kernel_after(board, &moves[i]);
        count_node(searcher);
        best = max_int(best, -quiescence(searcher, &next, ply + 1, 0, -beta, -max_int(alpha, best),
                                         moves + count));
    }
    return best;
}

#endif
