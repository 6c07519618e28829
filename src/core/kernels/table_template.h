/* The table of the kernel that the including file has chosen. */
#ifndef CORE_KERNELS_TABLE_TEMPLATE_H
#define CORE_KERNELS_TABLE_TEMPLATE_H

#include "core/kernels/kernel.h"
#include "core/kernels/table.h"

static int list_progress_moves(const KernelBoard *board, KernelMove *moves, int *quiet_count)
{
    Bitboard capturers = kernel_capturers(board);
    *quiet_count = 0;
    if (capturers)
        return kernel_captures(board, capturers, moves);
    int steps = kernel_steps(board, board->own & ~board->kings, moves);
    int count = KERNEL_IS_DIAGONAL ? steps : 0;
    for (int i = count; i < steps; i++)
        if (kernel_is_progress(board, &moves[i]))
            moves[count++] = moves[i];
    *quiet_count = steps - count;
    for (Bitboard rest = board->own & board->kings; rest; rest &= rest - 1)
        *quiet_count += kernel_count(kernel_quiet_reach(rest & -rest, true, kernel_empty(board)));
    return count;
}

static const Kernel KERNEL = {.variant = KERNEL_VARIANT,
                              .squares = KERNEL_SQUARES,
                              .bits = KERNEL_BITS,
                              .width = KERNEL_WIDTH,
                              .men_go_sideways = !KERNEL_IS_DIAGONAL,
                              .board_of = kernel_board_of,
                              .position_of = kernel_position_of,
                              .after = kernel_after,
                              .is_progress = kernel_is_progress,
                              .capturers = kernel_capturers,
                              .is_threatened = kernel_is_threatened,
                              .moves = kernel_moves,
                              .progress_moves = list_progress_moves,
                              .quiet_reach = kernel_quiet_reach};

#endif
