/* Counting the general kernel's moves without listing them. */
#ifndef CORE_KERNELS_GENERAL_COUNTS_H
#define CORE_KERNELS_GENERAL_COUNTS_H

#include "core/kernels/general.h"

/* Counts the captures of men, of which some take two pieces. False if one takes three. No two paths
 * so short have one result, and only going straight back would meet a piece twice. */
HOT bool kernel_count_double_jumps(const KernelBoard *board, const KernelJumpSquares *squares,
                                   int *count)
{
    const DraughtsRules *rules = kernel_rules();
    Bitboard crowning = kernel_passing_crowns(board);
    Bitboard too_long = 0;
    Bitboard ends[DIRECTIONS] = {0};
    *count = 0;
    FOR_EACH_DIRECTION (first) {
        Bitboard landings = kernel_landings(squares, board->own, first);
        too_long |= landings & crowning;
        *count +=
            rules->precedence & DRAUGHTS_MOST_PIECES ? 0 : kernel_count(landings & ~squares->any);
        FOR_EACH_DIRECTION (second) {
            Bitboard end = second == direction_opposite(first)
                               ? 0
                               : kernel_landings(squares, landings, second);
            *count += kernel_count(end);
            ends[second] |= end;
        }
    }
    FOR_EACH_DIRECTION (second) {
        too_long |= ends[second] & crowning;
        FOR_EACH_DIRECTION (third)
            too_long |=
                third == direction_opposite(second) ? 0 : ends[second] & squares->from[third];
    }
    return !too_long;
}

/* Most positions have only steps, or men's jumps of one or two pieces, and those are counted as
 * whole sets. False for any other. */
HOT bool kernel_count_simple_moves(const KernelBoard *board, int *count)
{
    Bitboard empty = kernel_empty(board);
    Bitboard kings = board->own & board->kings;
    KernelJumpSquares squares = kernel_jump_squares(board);
    if (board->kings && !kernel_captures_are_plain(board, kernel_capturers(board)))
        return false;
    if (!kernel_jumps_are_single(board, &squares))
        return kernel_count_double_jumps(board, &squares, count);
    int jumps = 0;
    int steps = 0;
    FOR_EACH_DIRECTION (direction) {
        jumps += kernel_count(board->own & squares.from[direction]);
        if (kernel_men_go(direction, board->turn))
            steps += kernel_count(kernel_shift(board->own & ~kings, direction) & empty);
    }
    for (; kings; kings &= kings - 1)
        steps += kernel_count(kernel_quiet_reach(kings & -kings, true, empty));
    *count = jumps + (steps & -(jumps == 0));
    return true;
}

#endif
