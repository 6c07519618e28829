/* What all kernels share. A kernel is the rules cut down for speed: moves without their paths, on
 * a board whose bits are laid out for shifting. */
#ifndef CORE_KERNELS_BOARD_H
#define CORE_KERNELS_BOARD_H

#include "base/cpu_dispatch.h"
#include "draughts/move.h"

#include <stddef.h>

/* A loop over vectors that keeps them in registers, where a compiler would call memcpy. */
#define FOR_UNROLLED(i, count) _Pragma("GCC unroll 16") for (ptrdiff_t(i) = 0; (i) < (count); (i)++)

typedef uint64_t Bitboard;

typedef struct {
    Bitboard own, other; /* the pieces of the side to move, and of the side that waits */
    Bitboard kings;
    CheckersSide turn;
} KernelBoard;

/* For any kernel. There are fewer steps, since at most four lead to each empty square. Captures
 * past this number are left out. */
enum { KERNEL_MAX_MOVES = 256 };

typedef struct {
    Bitboard captured;
    uint8_t from, to; /* bit numbers */
    bool crowns;      /* the English kernel reads that from `to` */
} KernelMove;

HOT Bitboard kernel_bit(int number)
{
    return (Bitboard)1 << number;
}

HOT int kernel_lowest(Bitboard set)
{
    return __builtin_ctzll(set);
}

HOT bool kernel_move_equal(const KernelMove *a, const KernelMove *b)
{
    return a->from == b->from && a->to == b->to && a->captured == b->captured &&
           a->crowns == b->crowns;
}

/* A product spreads a bit only upwards, so a set that may reach the top bits takes a second. */
HOT uint64_t kernel_mix(uint64_t key, uint64_t more, bool is_wide)
{
    key = (key + more) * 0xBF58476D1CE4E5B9U;
    if (is_wide)
        key = (key ^ key >> 32) * 0x94D049BB133111EBU;
    return key ^ key >> 29;
}

HOT uint64_t kernel_hash(uint64_t first, uint64_t second, uint64_t kings, CheckersSide turn,
                         bool is_wide)
{
    uint64_t key =
        kernel_mix(kernel_mix(kernel_mix(0, first, is_wide), second, is_wide), kings, is_wide);
    key = (key + turn) * 0x94D049BB133111EBU;
    return key ^ key >> 32;
}

/* The key by which a request remembers a position, in every rule set but English. */
HOT uint64_t kernel_position_key(const DraughtsPosition *position)
{
    return kernel_hash(position->pieces[0], position->pieces[1], position->kings, position->turn,
                       true);
}

/* A position with the mover on the low squares, and on a board that is not turned. */
typedef struct {
    DraughtsSquares own, other, kings;
} MoverView;

#endif
