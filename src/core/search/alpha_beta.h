/* A principal-variation (PV) search, with a transposition table (TT). There is no null move: in
 * this game having to move is too often what loses. */
#ifndef CORE_SEARCH_ALPHA_BETA_H
#define CORE_SEARCH_ALPHA_BETA_H

#include "core/search/move_ordering.h"
#include "core/search/pruning.h"
#include "core/search/quiescence.h"

#include <limits.h>

enum {
    SINGULAR_DEPTH = 6,
    SINGULAR_PLIES = 40,       /* from the root, so that the extensions end */
    HISTORY_BONUS_A_PLY = 200, /* for a move that causes a cutoff */
    MAX_HISTORY_BONUS = 1650,
};

typedef struct {
    const KernelBoard *board;
    SearchStack *stack;
    int ply; /* from the root */
    int depth, alpha, beta;
    bool is_pv, is_cut_node, is_threatened, is_singular;
    bool skips_best; /* the table's move, to see how good the others are */
    TtEntry entry;
    int static_eval;
    int eval; /* that, or the table's better guess; alpha in PV nodes and where a capture is due */
    int endgame_score; /* what the databases add to the evaluation */
} Node;

static int search(Searcher *searcher, const KernelBoard *board, int ply, int depth, int alpha,
                  int beta, bool is_cut_node);

HOT SearchStack *stack_at(Searcher *searcher, int ply)
{
    return &searcher->stack[ply + 2];
}

/* The table counts a win's distance from its own position, and the search from the root. */
HOT int score_to_tt(int score, int ply)
{
    return score > SCORE_DECIDED ? score + ply : score < -SCORE_DECIDED ? score - ply : score;
}

HOT int score_from_tt(int score, int ply)
{
    return score_to_tt(score, -ply);
}

HOT bool is_tt_cutoff(const Node *node, int score)
{
    return !node->is_pv && !node->skips_best && node->entry.depth >= node->depth &&
           node->entry.bound & (score >= node->beta ? BOUND_LOWER : BOUND_UPPER);
}

HOT KernelBoard make_move(Searcher *searcher, const Node *node, const KernelMove *move)
{
    KernelBoard next = kernel_after(node->board, move);
    SearchStack *child = node->stack + 1;
    child->key = kernel_key(&next);
    __builtin_prefetch(tt_bucket(searcher->task->table, child->key));
    child->counts.quiet_plies =
        kernel_is_progress(node->board, move) ? 0 : node->stack->counts.quiet_plies + 1;
    count_endings(searcher, node->board, &next, child);
    child->last_move = history_move_index(node->board, move);
    return next;
}

static void update_pv(PrincipalVariation *line, const KernelMove *move,
                      const PrincipalVariation *rest)
{
    line->length = 1 + min_int(rest->length, CHECKERS_LONGEST_LINE - 1);
    line->moves[0] = *move;
    memcpy(line->moves + 1, rest->moves, (size_t)(line->length - 1) * sizeof *move);
}

HOT int reduction_for(const Node *node, const KernelMove *move, int tried, int history)
{
    return node->depth < 2
               ? 0
               : late_move_reduction(node->depth, tried, history, node->alpha - node->eval,
                                     node->is_pv, step_kind(node->board, move));
}

/* Principal-variation search: the first move gets the whole window. The others get a null window
 * and perhaps a reduction, and are searched again only if they beat alpha. */
HOT int search_move(Searcher *searcher, const Node *node, const KernelMove *move, int depth,
                    int tried, int reduction)
{
    KernelBoard next = make_move(searcher, node, move);
    int ply = node->ply + 1;
    int alpha = node->alpha;
    if (tried > 0) {
        int score = -search(searcher, &next, ply, depth - reduction, -alpha - 1, -alpha,
                            reduction || !node->is_cut_node);
        if (score > alpha && reduction)
            score = -search(searcher, &next, ply, depth, -alpha - 1, -alpha, !node->is_cut_node);
        if (score <= alpha || !node->is_pv)
            return score;
    }
    return -search(searcher, &next, ply, depth, -node->beta, -alpha,
                   !node->is_pv && !node->is_cut_node);
}

HOT void update_history(const Node *node, const HistoryRows *rows, const KernelMove *moves,
                        const int *ranks, int cutoff)
{
    int bonus = min_int(HISTORY_BONUS_A_PLY * node->depth, MAX_HISTORY_BONUS);
    for (int i = 0; i <= cutoff; i++)
        history_update(rows, node->board, &moves[ordering_index(ranks[i])],
                       i == cutoff ? bonus : -bonus);
}

/* Returns the best score, and leaves a move that raised alpha in the node's entry. */
HOT int search_moves(Searcher *searcher, Node *node, const KernelMove *moves, int count)
{
    History *history = searcher->history;
    HistoryRows rows = {history->main, history->continuation[node->stack->last_move],
                        history->continuation[node->stack[-1].last_move]};
    bool captures = moves[0].captured != 0;
    int ranks[KERNEL_MOVES];
    for (int i = 0; i < count; i++) {
        int score = history_score(&rows, node->board, &moves[i]);
        ranks[i] =
            ordering_rank(captures ? score + capture_score(node->board, &moves[i]) : score, i);
    }
    if (node->entry.move < min_int(count, TT_NO_MOVE))
        ranks[node->entry.move] = ordering_rank(INT_MAX / KERNEL_MOVES, node->entry.move);
    int depth = count == 1 ? node->depth : node->depth - 1;
    int best = -SCORE_INFINITE;
    for (int tried = 0; tried < count; tried++) {
        ordering_pick(ranks, tried, count);
        int index = ordering_index(ranks[tried]);
        bool is_late = tried && !captures;
        bool may_prune =
            is_late && !node->is_pv && best > -SCORE_DECIDED && node->alpha < SCORE_DECIDED;
        if (may_prune && !node->is_threatened && has_tried_enough(node->depth, tried))
            break;
        if ((!tried && node->skips_best) ||
            (may_prune && is_futile(node->depth, node->alpha - node->eval) &&
             step_kind(node->board, &moves[index]) == STEP_QUIET))
            continue;
        int reduction =
            is_late ? reduction_for(node, &moves[index], tried, ranks[tried] / KERNEL_MOVES) : 0;
        int score = search_move(searcher, node, &moves[index],
                                depth + (!tried && node->is_singular), tried, reduction);
        if (searcher->stopped)
            return 0;
        best = max_int(best, score);
        if (score <= node->alpha)
            continue;
        node->alpha = score;
        node->entry.move = (unsigned)min_int(index, TT_NO_MOVE) & TT_NO_MOVE;
        if (node->is_pv)
            update_pv(&node->stack->line, &moves[index], &node->stack[1].line);
        if (score >= node->beta) {
            if (count > 1)
                update_history(node, &rows, moves, ranks, tried);
            break;
        }
    }
    return best;
}

/* For a position with no capture due. */
HOT void evaluate_node(Searcher *searcher, Node *node)
{
    TtEntry *entry = &node->entry;
    if (entry->static_eval == TT_NO_EVAL)
        entry->static_eval = (unsigned)(evaluate(searcher, node->board) + TT_EVAL_ZERO) & 0x1FFFU;
    node->static_eval =
        node->endgame_score + adjusted(searcher, node->board, entry->static_eval - TT_EVAL_ZERO,
                                       node->stack->counts.quiet_plies);
    node->is_threatened = kernel_is_threatened(node->board);
    if (node->is_pv)
        return;
    int stored = score_from_tt(entry->score, node->ply);
    bool is_better = !node->skips_best &&
                     entry->bound & (stored > node->static_eval ? BOUND_LOWER : BOUND_UPPER);
    node->eval = is_better ? stored : node->static_eval;
}

/* Reverse futility pruning: true if a quiet position is so good that the full search can be
 * spared. */
HOT bool reverse_futility_prunes(const Node *node, int *score)
{
    int eval = node->eval;
    if (node->is_pv || node->skips_best || abs(node->beta) >= SCORE_FORCED_WIN ||
        eval >= SCORE_FORCED_WIN ||
        !passes_futility_margin(node->depth, eval - node->beta, node->beta - node->endgame_score,
                                node->is_threatened))
        return false;
    *score = eval - node->beta < NETWORK_MAX ? (eval + node->beta) / 2 : eval;
    return true;
}

/* Singular extension: the table's move gets a ply more if a shallow search finds no other near it.
 * If another beats beta too, that is cutoff enough, and this is true. */
HOT bool has_two_cutoffs(Searcher *searcher, Node *node, int count, int *score)
{
    const TtEntry entry = node->entry;
    if (node->depth < SINGULAR_DEPTH || node->ply >= SINGULAR_PLIES || node->skips_best ||
        count < 2 || entry.move >= min_int(count, TT_NO_MOVE) || !(entry.bound & BOUND_LOWER) ||
        entry.depth < node->depth - 3 || abs(entry.score) >= SCORE_DECIDED)
        return false;
    *score = entry.score - singular_margin(node->depth);
    node->stack->skips_best = true;
    int others = search(searcher, node->board, node->ply, (node->depth + 1) / 2, *score - 1, *score,
                        node->is_cut_node);
    node->stack->line.length = 0;
    node->is_singular = others < *score;
    return !node->is_singular && *score >= node->beta;
}

/* A bound says nothing of the evaluation's error if the evaluation lies within it. */
HOT void learn_correction(const Searcher *searcher, const Node *node, int score, int original_alpha)
{
    int error = score - node->static_eval;
    if (abs(score) < SCORE_DECIDED && (score < node->beta || error > 0) &&
        (score > original_alpha || error < 0))
        correction_update(searcher->history, node->board, error, node->depth);
}

HOT void store_in_tt(const Searcher *searcher, Node *node, _Atomic uint64_t *place, int score,
                     int original_alpha)
{
    unsigned bound = score >= node->beta      ? BOUND_LOWER
                     : score > original_alpha ? BOUND_EXACT
                                              : BOUND_UPPER;
    TtEntry *entry = &node->entry;
    if (bound == BOUND_EXACT || node->depth + 3 > entry->depth) {
        entry->score = (int16_t)score_to_tt(score, node->ply);
        entry->depth = (unsigned)node->depth & 63U;
        entry->bound = bound & 3U;
    }
    entry->age = searcher->task->table->age % TT_AGES;
    tt_store(place, *entry);
}

/* Threat extension: the best line does not end on a threatened capture, but gets one ply more to
 * see whether it can be met. Elsewhere that brings no gain. */
HOT bool is_leaf(const KernelBoard *board, int depth, bool is_pv)
{
    return depth < 0 ||
           (depth == 0 && (!is_pv || kernel_capturers(board) || !kernel_is_threatened(board)));
}

static int search(Searcher *searcher, const KernelBoard *board, int ply, int depth, int alpha,
                  int beta, bool is_cut_node)
{
    SearchStack *stack = stack_at(searcher, ply);
    bool is_pv = beta - alpha > 1;
    bool skips_best = stack->skips_best;
    stack->skips_best = false;
    stack->line.length = 0;
    count_node(searcher);
    if (is_draw(searcher, board, stack, ply))
        return 0;
    if (is_leaf(board, depth, is_pv) || ply == SEARCH_MAX_PLIES)
        return quiescence(searcher, board, ply, stack->counts.quiet_plies, alpha, beta,
                          stack->moves);
    /* Mate distance pruning: no line from here can beat a quicker win that is already in hand. */
    alpha = max_int(alpha, ply - CHECKERS_SCORE_WIN);
    beta = min_int(beta, CHECKERS_SCORE_WIN - ply - 1);
    if (alpha >= beta)
        return alpha;

    Node node = {
        board,        stack, ply, depth, alpha, beta, is_pv, is_cut_node, .skips_best = skips_best,
        .eval = alpha};
    KernelMove *moves = stack->moves;
    Bitboard capturers = kernel_capturers(board);
    int count = capturers ? kernel_captures(board, capturers, moves) : 0;
    stack[1].moves = moves + count;
    if (count == 1) { /* single-reply extension; it is not worth an entry */
        int score = search_move(searcher, &node, moves, depth, 0, 0);
        if (is_pv)
            update_pv(&stack->line, moves, &stack[1].line);
        return score;
    }
    if (!capturers && !kernel_can_step(board))
        return ply - CHECKERS_SCORE_WIN;

    _Atomic uint64_t *place = tt_find(searcher->task->table, tt_key(searcher, stack), &node.entry);
    int score = score_from_tt(node.entry.score, ply);
    if (is_tt_cutoff(&node, score))
        return score;
    if (!capturers) {
        if (probe_endgames(searcher, board, ply, &node.endgame_score))
            return node.endgame_score;
        evaluate_node(searcher, &node);
        if (reverse_futility_prunes(&node, &score))
            return score;
        count = kernel_steps(board, board->own, moves);
        stack[1].moves = moves + count;
    }
    if (has_two_cutoffs(searcher, &node, count, &score))
        return score;
    /* Internal iterative reduction: with no move from the table the node is costly, and was of no
     * interest at the last depth. */
    if (depth >= 4 && node.entry.move == TT_NO_MOVE && (is_pv || is_cut_node))
        node.depth--;
    score = search_moves(searcher, &node, moves, count);
    if (searcher->stopped || skips_best)
        return score;
    if (!capturers)
        learn_correction(searcher, &node, score, alpha);
    store_in_tt(searcher, &node, place, score, alpha);
    return score;
}

#endif
