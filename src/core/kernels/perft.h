/* Counting lines of play, with the generator that Master searches by. This is compiled once over
 * each kernel. */
#ifndef CORE_KERNELS_PERFT_H
#define CORE_KERNELS_PERFT_H

#include "core/kernels/kernel.h"
#include "core/rules/movegen.h"

#ifdef KERNEL_BOARD
#include "core/kernels/general_counts.h"
#endif

static uint64_t count_for_red(const KernelBoard *board, int depth, bool merged);
static uint64_t count_for_white(const KernelBoard *board, int depth, bool merged);

/* The English kernel lists every path, and only a king has two to one result. Any other lists one
 * of each, but no more than it has room for. */
HOT bool kernel_list_is_wrong(const KernelBoard *board, const KernelMove *moves, int count,
                              bool merged)
{
    if (!KERNEL_IS_ENGLISH)
        return count == KERNEL_MOVES;
    return merged && count > 1 && moves[0].captured && board->own & board->kings;
}

static uint64_t count_by_the_rules(const KernelBoard *board, int depth)
{
    DraughtsPosition position = kernel_position_of(board);
    return draughts_general_perft(&position, depth, true);
}

/* Takes the board in pieces, so that the caller's can stay in registers. */
static __attribute__((noinline)) uint64_t count_listed(Bitboard own, Bitboard other, Bitboard kings,
                                                       CheckersSide turn, bool merged)
{
    KernelBoard board = {own, other, kings, turn};
    KernelMove moves[KERNEL_MOVES];
    int count = kernel_moves(&board, moves);
    return kernel_list_is_wrong(&board, moves, count, merged) ? count_by_the_rules(&board, 1)
                                                              : (uint64_t)count;
}

HOT uint64_t count_moves(const KernelBoard *board, bool merged)
{
    int count = 0;
    return kernel_count_simple_moves(board, &count)
               ? (uint64_t)count
               : count_listed(board->own, board->other, board->kings, board->turn, merged);
}

/* Inlined once for each side, so that which way the men go is known when compiling. */
HOT uint64_t count_for(CheckersSide turn, const KernelBoard *given, int depth, bool merged)
{
    const KernelBoard board = {given->own, given->other, given->kings, turn};
    KernelMove moves[KERNEL_MOVES];
    int count = kernel_moves(&board, moves);
    if (kernel_list_is_wrong(&board, moves, count, merged))
        return count_by_the_rules(given, depth);
    uint64_t lines = 0;
    for (int i = 0; depth == 2 && i < count; i++) {
        KernelBoard next = kernel_after(&board, &moves[i]);
        lines += count_moves(&next, merged);
    }
    for (int i = 0; depth > 2 && i < count; i++) {
        KernelBoard next = kernel_after(&board, &moves[i]);
        lines += (turn == CHECKERS_RED ? count_for_white : count_for_red)(&next, depth - 1, merged);
    }
    return lines;
}

static uint64_t count_for_red(const KernelBoard *board, int depth, bool merged)
{
    return count_for(CHECKERS_RED, board, depth, merged);
}

static uint64_t count_for_white(const KernelBoard *board, int depth, bool merged)
{
    return count_for(CHECKERS_WHITE, board, depth, merged);
}

static uint64_t count_lines(const DraughtsPosition *position, int depth, bool merged)
{
    if (depth < 1 || !(merged || KERNEL_IS_ENGLISH))
        return draughts_general_perft(position, depth, merged);
    KernelBoard board = kernel_board_of(position);
    if (depth == 1)
        return count_moves(&board, merged);
    return (board.turn == CHECKERS_RED ? count_for_red : count_for_white)(&board, depth, merged);
}

#endif
