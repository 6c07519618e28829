#include "core/endgame/index.h"

#include <stdlib.h>

int draughts_endgame_pieces(DraughtsVariant variant)
{
    return variant == DRAUGHTS_ENGLISH            ? CHECKERS_ENDGAME_PIECES
           : draughts_square_count(variant) == 32 ? 5
                                                  : 4;
}

void checkers_numbering_init(Numbering *numbering, const Kernel *kernel)
{
    int squares = draughts_square_count(kernel->variant);
    *numbering = (Numbering){kernel, squares, .man_squares = squares - kernel->width};
    for (int n = 0; n <= squares; n++) {
        numbering->choose[0][n] = 1;
        for (int k = 1; k <= SIDE_MAX && n > 0; k++)
            numbering->choose[k][n] = numbering->choose[k][n - 1] + numbering->choose[k - 1][n - 1];
    }
    int square = 0;
    for (Bitboard rest = kernel->squares; rest; rest &= rest - 1, square++)
        for (int k = 0; k <= SIDE_MAX; k++)
            numbering->choose_at_bit[k][kernel_lowest(rest)] = numbering->choose[k][square];
}

/* Adds to `chosen` each set of `more` of the squares `from`. */
static void list_sets(const Numbering *numbering, CheckersSide side, Bitboard *sets,
                      Bitboard chosen, Bitboard from, int more)
{
    if (!more)
        sets[index_rank(numbering, chosen, side)] = chosen;
    for (; more && from; from &= from - 1)
        list_sets(numbering, side, sets, chosen | (from & -from), from & (from - 1), more - 1);
}

static RankedSets ranked_sets(const Numbering *numbering, int size, Bitboard from,
                              CheckersSide side)
{
    RankedSets ranked = {.count = numbering->choose[size][squares_count(from)]};
    ranked.sets = malloc(ranked.count * sizeof *ranked.sets);
    if (ranked.sets)
        list_sets(numbering, side, ranked.sets, 0, from, size);
    return ranked;
}

RankedSets checkers_ranked_men(const Numbering *numbering, int size, CheckersSide side)
{
    const Kernel *kernel = numbering->kernel;
    Bitboard far_row = kernel_bit(kernel->width) - 1;
    far_row <<= side == CHECKERS_RED ? kernel->bits - kernel->width : 0;
    return ranked_sets(numbering, size, kernel->squares & ~far_row, side);
}

RankedSets checkers_ranked_kings(const Numbering *numbering, int size)
{
    return ranked_sets(numbering, size, numbering->kernel->squares, CHECKERS_RED);
}

CheckersVerdict checkers_verdict_by_moves(const Kernel *kernel, const KernelBoard *board,
                                          VerdictSource *source, const void *context)
{
    KernelMove moves[KERNEL_MAX_MOVES];
    return verdict_of_best(kernel, board, moves, kernel->moves(board, moves), source, context);
}
