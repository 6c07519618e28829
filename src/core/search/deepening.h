/* Iterative deepening, with aspiration windows.
 *
 * This is compiled once over each kernel, by way of family_template.h. */
#ifndef CORE_SEARCH_DEEPENING_H
#define CORE_SEARCH_DEEPENING_H

#include "core/search/alpha_beta.h"

enum { ASPIRATION_WINDOW = 18 };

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
    root.stack[1].moves = searcher->move_lists;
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
