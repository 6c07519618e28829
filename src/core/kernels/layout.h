/* Where the general kernel keeps each square, on the board that KERNEL_BOARD names.
 *
 * On diagonals one bit is left out after every two rows. Then every step is a shift by the width
 * or by one more, and a step over the edge falls into a gap. A turned board is mirrored, so that
 * one layout serves both, and Red is whichever side starts on the low squares. */
#ifndef CORE_KERNELS_LAYOUT_H
#define CORE_KERNELS_LAYOUT_H

#include "core/kernels/board.h"
#include "core/rules/grid.h"

#if KERNEL_BOARD == 32
enum { KERNEL_WIDTH = 4, KERNEL_BITS = 35, KERNEL_MAX_PIECES = 12, KERNEL_HUNTERS = 3 };
#define KERNEL_SQUARES UINT64_C(0x7FBFDFEFF)
#elif KERNEL_BOARD == 50
enum { KERNEL_WIDTH = 5, KERNEL_BITS = 54, KERNEL_MAX_PIECES = 20, KERNEL_HUNTERS = 4 };
#define KERNEL_SQUARES UINT64_C(0x3FF7FEFFDFFBFF)
#else
enum { KERNEL_WIDTH = 8, KERNEL_BITS = 64, KERNEL_MAX_PIECES = 16, KERNEL_HUNTERS = 2 };
#define KERNEL_SQUARES UINT64_MAX
#endif

enum { KERNEL_SQUARE_COUNT = KERNEL_BOARD, KERNEL_IS_DIAGONAL = KERNEL_BOARD != 64 };
enum { KERNEL_PAIR = 2 * KERNEL_WIDTH, KERNEL_PAIRS = KERNEL_BOARD / KERNEL_PAIR };

HOT int kernel_count(Bitboard set)
{
#if defined(__POPCNT__) || defined(__aarch64__)
    return __builtin_popcountll(set);
#else
    return squares_count(set);
#endif
}

HOT Bitboard kernel_add_gaps(DraughtsSquares squares)
{
    Bitboard set = 0;
    FOR_UNROLLED (pair, KERNEL_PAIRS)
        set |= (squares & (kernel_bit(KERNEL_PAIR) - 1) << pair * KERNEL_PAIR) << pair;
    return KERNEL_IS_DIAGONAL ? set : squares;
}

HOT DraughtsSquares kernel_drop_gaps(Bitboard set)
{
    DraughtsSquares squares = 0;
    FOR_UNROLLED (pair, KERNEL_PAIRS)
        squares |= set >> pair & (kernel_bit(KERNEL_PAIR) - 1) << pair * KERNEL_PAIR;
    return KERNEL_IS_DIAGONAL ? squares : set;
}

/* Reverses each row of a turned board, and leaves any other alone. */
HOT DraughtsSquares kernel_mirror(const DraughtsRules *rules, DraughtsSquares set)
{
    if (KERNEL_BOARD != 32 || rules->board != DRAUGHTS_BOARD_32_TURNED)
        return set;
    set = (set & 0x55555555U) << 1 | (set >> 1 & 0x55555555U);
    return (set & 0x33333333U) << 2 | (set >> 2 & 0x33333333U);
}

/* What a step adds to a bit's number. The directions are those of grid.h. */
HOT int kernel_change(int direction)
{
    const int diagonal[] = {KERNEL_WIDTH, KERNEL_WIDTH + 1, -KERNEL_WIDTH - 1, -KERNEL_WIDTH};
    const int orthogonal[] = {KERNEL_WIDTH, -1, 1, -KERNEL_WIDTH};
    return KERNEL_IS_DIAGONAL ? diagonal[direction] : orthogonal[direction];
}

/* The result may hold gaps, so it is for masking with squares. */
HOT Bitboard kernel_shift(Bitboard set, int direction)
{
    if (!KERNEL_IS_DIAGONAL)
        return grid_step(&GRIDS[DRAUGHTS_BOARD_64], set, direction);
    int change = kernel_change(direction);
    return change > 0 ? set << change : set >> -change;
}

/* The squares of `through` that lie in an unbroken line on from those of `set`. */
HOT Bitboard kernel_slide(Bitboard set, int direction, Bitboard through)
{
    Bitboard reached = 0;
    while ((set = kernel_shift(set, direction) & through))
        reached |= set;
    return reached;
}

HOT bool kernel_men_go(int direction, CheckersSide side)
{
    int ways = KERNEL_IS_DIAGONAL ? 2 : 3;
    return (side == CHECKERS_RED ? direction : direction_opposite(direction)) < ways;
}

HOT Bitboard kernel_crown_row(CheckersSide side)
{
    Bitboard row = kernel_bit(KERNEL_WIDTH) - 1;
    return side == CHECKERS_RED ? row << (KERNEL_BITS - KERNEL_WIDTH) : row;
}

#endif
