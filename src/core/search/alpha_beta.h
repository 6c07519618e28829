/* Iterative deepening over a principal-variation (PV) search, with a transposition table (TT).
 * There is no null move: in this game having to move is too often what loses.
 *
 * This is compiled once over each kernel, by way of family_template.h. */
#ifndef CORE_SEARCH_ALPHA_BETA_H
#define CORE_SEARCH_ALPHA_BETA_H

#include "core/search/draw_rules.h"
#include "core/search/evaluation.h"
#include "core/search/move_ordering.h"
#include "core/search/searcher.h"

#include <limits.h>

enum {
    NODES_BETWEEN_CHECKS = 256,  /* of the clock and the stop flag */
    MAX_FOR_FIRST_DEPTH = 20000, /* nodes; only a board full of kings needs more */
    ASPIRATION_WINDOW = 16,
    HISTORY_BONUS_A_PLY = 180, /* for a move that causes a cutoff */
    MAX_HISTORY_BONUS = 2000,
};

typedef struct {
    const KernelBoard *board;
    SearchStack *stack;
    int ply; /* from the root */
    int depth, alpha, beta;
    bool is_pv, is_cut_node;
    TtEntry entry;
    int eval;          /* the static evaluation, or the table's better guess; not set in PV nodes */
    int endgame_score; /* what the databases add to the evaluation */
} Node;

static int search(Searcher *searcher, const KernelBoard *board, int ply, int depth, int alpha,
                  int beta, bool is_cut_node);

HOT SearchStack *stack_at(Searcher *searcher, int ply)
{
    return &searcher->stack[ply + 2];
}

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

/* Plays out the captures, which are forced, so there is no standing pat. */
static int quiescence(Searcher *searcher, const KernelBoard *board, int ply, int quiet_plies,
                      int alpha, int beta)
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
        return endgame_score + scale_by_draw_rule(searcher, evaluate(searcher, board), quiet_plies);
    }
    KernelMove moves[KERNEL_MOVES];
    int count = kernel_captures(board, capturers, moves);
    for (int i = 0; i < count && best < beta; i++) {
        if (!KERNEL_IS_ENGLISH && searcher->stopped) /* flying kings' exchanges can be vast */
            return 0;
        KernelBoard next = kernel_after(board, &moves[i]);
        count_node(searcher);
        best =
            max_int(best, -quiescence(searcher, &next, ply + 1, 0, -beta, -max_int(alpha, best)));
    }
    return best;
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
    return !node->is_pv && node->entry.depth >= node->depth &&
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
    KernelBoard next = kernel_after(node->board, move);
    return late_move_reduction(node->depth, tried, history, node->alpha - node->eval, node->is_pv,
                               kernel_capturers(&next) != 0);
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
        int reduction = tried && !captures
                            ? reduction_for(node, &moves[index], tried, ranks[tried] / KERNEL_MOVES)
                            : 0;
        int score = search_move(searcher, node, &moves[index], depth, tried, reduction);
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

/* Reverse futility pruning: true if a quiet position is so good that the full search can be
 * spared. */
HOT bool reverse_futility_prunes(Searcher *searcher, Node *node, int *score)
{
    if (node->entry.static_eval == TT_NO_EVAL)
        node->entry.static_eval =
            (unsigned)(evaluate(searcher, node->board) + TT_EVAL_ZERO) & 0x1FFFU;
    int eval =
        node->endgame_score + scale_by_draw_rule(searcher, node->entry.static_eval - TT_EVAL_ZERO,
                                                 node->stack->counts.quiet_plies);
    int stored = score_from_tt(node->entry.score, node->ply);
    if (node->entry.bound & (stored > eval ? BOUND_LOWER : BOUND_UPPER))
        eval = stored;
    node->eval = eval;
    if (eval >= SCORE_FORCED_WIN ||
        !passes_futility_margin(node->depth, eval - node->beta, node->beta - node->endgame_score,
                                kernel_is_threatened(node->board)))
        return false;
    *score = eval - node->beta < NETWORK_MAX ? (eval + node->beta) / 2 : eval;
    return true;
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

/* Threat extension: a threatened capture gets one ply more, to see whether it can be met. */
HOT bool is_leaf(const KernelBoard *board, int depth)
{
    return depth < 0 || (depth == 0 && (kernel_capturers(board) || !kernel_is_threatened(board)));
}

static int search(Searcher *searcher, const KernelBoard *board, int ply, int depth, int alpha,
                  int beta, bool is_cut_node)
{
    SearchStack *stack = stack_at(searcher, ply);
    bool is_pv = beta - alpha > 1;
    stack->line.length = 0;
    count_node(searcher);
    if (is_draw(searcher, board, stack, ply))
        return 0;
    if (is_leaf(board, depth) || ply == SEARCH_MAX_PLIES)
        return quiescence(searcher, board, ply, stack->counts.quiet_plies, alpha, beta);
    /* Mate distance pruning: no line from here can beat a quicker win that is already in hand. */
    alpha = max_int(alpha, ply - CHECKERS_SCORE_WIN);
    beta = min_int(beta, CHECKERS_SCORE_WIN - ply - 1);
    if (alpha >= beta)
        return alpha;

    Node node = {board, stack, ply, depth, alpha, beta, is_pv, is_cut_node, {0}, alpha, 0};
    KernelMove moves[KERNEL_MOVES];
    Bitboard capturers = kernel_capturers(board);
    int count = capturers ? kernel_captures(board, capturers, moves) : 0;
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
        if (!is_pv && abs(beta) < SCORE_FORCED_WIN &&
            reverse_futility_prunes(searcher, &node, &score))
            return score;
        count = kernel_steps(board, board->own, moves);
    }
    /* Internal iterative reduction: with no move from the table the node is costly, and was of no
     * interest at the last depth. */
    if (depth >= 4 && node.entry.move == TT_NO_MOVE && (is_pv || is_cut_node))
        node.depth--;
    score = search_moves(searcher, &node, moves, count);
    if (!searcher->stopped)
        store_in_tt(searcher, &node, place, score, alpha);
    return score;
}

/* Searches the root's moves, and keeps them in the order of their last successes. */
static int search_root(Searcher *searcher, Node root, KernelMove *moves)
{
    int best = -SCORE_INFINITE;
    for (int tried = 0; tried < searcher->task->move_count && root.alpha < root.beta; tried++) {
        root.eval = root.alpha;
        KernelMove move = moves[tried];
        int reduction = tried > 1 && !move.captured ? reduction_for(&root, &move, tried, 0) : 0;
        int score = search_move(searcher, &root, &move, root.depth - 1, tried, reduction);
        if (searcher->stopped)
            break;
        best = max_int(best, score);
        if (score <= root.alpha)
            continue;
        root.alpha = searcher->result.score = score;
        update_pv(&searcher->result.line, &move, &root.stack[1].line);
        memmove(moves + 1, moves, (size_t)tried * sizeof *moves);
        moves[0] = move;
    }
    return best;
}

/* Tries a narrow window round the last score, and widens it until the score falls inside. */
static void aspiration_search(Searcher *searcher, Node root, KernelMove *moves)
{
    int window =
        root.depth < 4 ? 2 * SCORE_INFINITE : ASPIRATION_WINDOW + abs(searcher->result.score) / 16;
    root.alpha = max_int(searcher->result.score - window, -SCORE_INFINITE);
    root.beta = min_int(searcher->result.score + window, SCORE_INFINITE);
    for (;; window *= 2) {
        int score = search_root(searcher, root, moves);
        if (searcher->stopped || (score > root.alpha && score < root.beta))
            return;
        if (score <= root.alpha)
            root.alpha = max_int(score - window, -SCORE_INFINITE);
        else
            root.beta = min_int(score + window, SCORE_INFINITE);
    }
}

static void iterative_deepening(Searcher *searcher)
{
    SearchTask *task = searcher->task;
    KernelBoard board = kernel_board_of(&task->request->position);
    KernelMove moves[KERNEL_MOVES];
    memcpy(moves, task->moves, (size_t)task->move_count * sizeof *moves);
    Node root = {.board = &board, .stack = stack_at(searcher, 0), .is_pv = true};
    *root.stack = (SearchStack){.key = kernel_key(&board)};
    start_counting(searcher, root.stack);
    searcher->result = (SearchResult){.line = {1, {moves[0]}}};
    searcher->nodes = 0;
    searcher->stopped = false;
    int last = task->depth ? min_int(task->depth, SEARCH_MAX_DEPTH) : SEARCH_MAX_DEPTH;
    for (root.depth = 1; root.depth <= last && !searcher->stopped; root.depth++) {
        aspiration_search(searcher, root, moves);
        if (searcher->stopped)
            break;
        searcher->result.depth = root.depth;
        if (searcher->is_main && task->on_depth)
            task->on_depth(searcher);
        /* Reductions may hide a quicker end, but hardly one this far inside the depth. */
        if (searcher->is_main &&
            2 * (CHECKERS_SCORE_WIN - abs(searcher->result.score)) < root.depth)
            break;
        check_limits(searcher);
    }
}

#endif
