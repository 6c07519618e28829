/* A kernel as a table of functions, for the code that is compiled once for all rule sets. */
#ifndef CORE_KERNELS_TABLE_H
#define CORE_KERNELS_TABLE_H

#include "core/kernels/board.h"

typedef struct {
    DraughtsVariant variant;
    Bitboard squares;
    int bits;  /* White sees bit n where Red sees bit `bits` - 1 - n */
    int width; /* squares in a row */
    bool men_go_sideways;

    KernelBoard (*board_of)(const DraughtsPosition *position);
    DraughtsPosition (*position_of)(const KernelBoard *board);
    KernelBoard (*after)(const KernelBoard *board, const KernelMove *move);
    bool (*is_progress)(const KernelBoard *board, const KernelMove *move);
    Bitboard (*capturers)(const KernelBoard *board);
    bool (*is_threatened)(const KernelBoard *board);

    /* These have room for KERNEL_MAX_MOVES. The second lists only the captures and men's steps
     * forward, and counts the other legal moves. */
    int (*moves)(const KernelBoard *board, KernelMove *moves);
    int (*progress_moves)(const KernelBoard *board, KernelMove *moves, int *quiet_count);

    /* Where a piece can go with no progress, which is also where it can have come from. */
    Bitboard (*quiet_reach)(Bitboard piece, bool is_king, Bitboard empty);
} Kernel;

#endif
