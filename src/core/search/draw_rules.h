/* The draw rules as the search counts them. The endings are left to the rules' own code, which is
 * asked only where one could be on the board. */
#ifndef CORE_SEARCH_DRAW_RULES_H
#define CORE_SEARCH_DRAW_RULES_H

#include "core/kernels/kernel.h"
#include "core/rules/draws.h"
#include "core/search/searcher.h"

enum { NO_ENDING = 1000 };

HOT bool may_be_in_ending(const Searcher *searcher, const KernelBoard *board)
{
    if (KERNEL_IS_ENGLISH || !searcher->counts_endings)
        return false;
    int own = kernel_count(board->own);
    int other = kernel_count(board->other);
    return draughts_may_be_ending(own, other,
                                  board->own & board->kings && board->other & board->kings);
}

static inline int plies_left_in_ending(const DraughtsCounts *counts,
                                       const DraughtsPosition *position)
{
    DraughtsDraw draw = draughts_nearest_ending(counts, position);
    return draw.kind ? draw.limit - draw.count : NO_ENDING;
}

/* Fills in the counts of the position `next`, whose place on the stack follows that of `board`. */
HOT void count_endings(const Searcher *searcher, const KernelBoard *board, const KernelBoard *next,
                       SearchStack *child)
{
    if (KERNEL_IS_ENGLISH)
        return;
    memset(child->counts.endings, 0, sizeof child->counts.endings);
    child->ending_left = NO_ENDING;
    if (child[-1].ending_left == NO_ENDING && !may_be_in_ending(searcher, next))
        return;
    DraughtsPosition before = kernel_position_of(board);
    DraughtsPosition after = kernel_position_of(next);
    memcpy(child->counts.endings, child[-1].counts.endings, sizeof child->counts.endings);
    draughts_count_endings(&child->counts, &before, &after);
    child->ending_left = plies_left_in_ending(&child->counts, &after);
}

/* For a position that a capture has just led to. */
HOT bool is_drawn_at_once(const Searcher *searcher, const KernelBoard *board)
{
    if (!may_be_in_ending(searcher, board) || kernel_pieces(board) > 2)
        return false;
    DraughtsPosition position = kernel_position_of(board);
    return plies_left_in_ending(&(DraughtsCounts){0}, &position) <= 0;
}

HOT uint64_t request_key(const KernelBoard *board, const SearchStack *stack)
{
    if (KERNEL_IS_ENGLISH)
        return stack->key;
    DraughtsPosition position = kernel_position_of(board);
    return kernel_position_key(&position);
}

/* One repetition counts as a draw: whatever could be done now could have been done before. */
HOT bool is_repetition(const CheckersRequest *request, const KernelBoard *board,
                       const SearchStack *stack, int ply)
{
    int reach = min_int(stack->counts.quiet_plies,
                        ply + min_int(request->earlier_count, CHECKERS_MOST_EARLIER));
    uint64_t remembered = reach > ply ? request_key(board, stack) : 0;
    for (int back = 4; back <= reach; back += 2)
        if (back <= ply ? stack[-back].key == stack->key
                        : request->earlier[back - ply - 1] == remembered)
            return true;
    return false;
}

/* A win on the last move that a rule allows stands. */
HOT bool is_draw(const Searcher *searcher, const KernelBoard *board, const SearchStack *stack,
                 int ply)
{
    int quiet_plies = stack->counts.quiet_plies;
    if ((!KERNEL_IS_ENGLISH && stack->ending_left <= 0) ||
        (quiet_plies && searcher->quiet_limit && quiet_plies >= searcher->quiet_limit))
        return kernel_can_step(board) || kernel_capturers(board);
    return quiet_plies && is_repetition(searcher->task->request, board, stack, ply);
}

/* Near a draw rule a position's value depends on the count, so that becomes part of its key. */
HOT uint64_t tt_key(const Searcher *searcher, const SearchStack *stack)
{
    int quiet_plies = stack->counts.quiet_plies;
    bool near = searcher->quiet_limit && quiet_plies > 0 &&
                searcher->quiet_limit - quiet_plies < DRAW_RULE_IN_SIGHT;
    int count = near ? quiet_plies : 0;
    if (!KERNEL_IS_ENGLISH && stack->ending_left < DRAW_RULE_IN_SIGHT)
        count += NO_ENDING * stack->ending_left;
    return stack->key + (uint64_t)count * 0x9E3779B97F4A7C15U;
}

/* An advantage fades as the draw rule nears, which makes the side ahead get on with it. */
HOT int scale_by_draw_rule(const Searcher *searcher, int static_eval, int quiet_plies)
{
    int span = 2 * (searcher->quiet_limit ? searcher->quiet_limit : CHECKERS_DEFAULT_DRAW_AFTER);
    return quiet_plies ? static_eval - static_eval * min_int(quiet_plies, span / 2) / span
                       : static_eval;
}

HOT void start_counting(Searcher *searcher, SearchStack *root)
{
    const CheckersRequest *request = searcher->task->request;
    searcher->quiet_limit = draughts_quiet_limit(request->position.variant, request->draw_after);
    searcher->counts_endings = request->draw_after != DRAUGHTS_PLAY_ON &&
                               draughts_rules(request->position.variant)->endings[0].kind;
    root->counts = request->counts;
    root->ending_left = searcher->counts_endings
                            ? plies_left_in_ending(&root->counts, &request->position)
                            : NO_ENDING;
}

#endif
