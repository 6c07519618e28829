/* Numbering endgame positions.
 *
 * There is a table for each set of pieces, with Red to move; with White to move the board is
 * turned round. A position's index has four digits: where Red's men stand, White's men, Red's
 * kings and White's kings. Each digit is the rank of a set of squares among sets of its size, so
 * some indices put two pieces on one square. They cost almost nothing once packed. */
#ifndef CORE_ENDGAME_INDEX_H
#define CORE_ENDGAME_INDEX_H

#include "checkers/endgame.h"
#include "core/kernels/table.h"
#include "core/rules/grid.h"

enum { SIDE_MAX = CHECKERS_ENDGAME_PIECES - 1, MATERIAL_SLOTS = 6 * 6 * 6 * 6 };

/* How one rule set's positions are numbered. */
typedef struct {
    const Kernel *kernel;
    int squares, man_squares;
    uint32_t choose[SIDE_MAX + 1][DRAUGHTS_MAX_SQUARES + 1];    /* [k][n]: ways to pick k of n */
    uint32_t choose_at_bit[SIDE_MAX + 1][DRAUGHTS_MAX_SQUARES]; /* n is the bit's square, from 0 */
} Numbering;

void checkers_numbering_init(Numbering *numbering, const Kernel *kernel);

/* Index 0 is the mover's. */
typedef struct {
    int men[2], kings[2];
} Material;

HOT Material material_of(const KernelBoard *board)
{
    return (Material){
        {squares_count(board->own & ~board->kings), squares_count(board->other & ~board->kings)},
        {squares_count(board->own & board->kings), squares_count(board->other & board->kings)}};
}

HOT int material_slot(const Material *material)
{
    return ((material->men[0] * 6 + material->men[1]) * 6 + material->kings[0]) * 6 +
           material->kings[1];
}

static inline Material material_at(int slot)
{
    return (Material){{slot / 216, slot / 36 % 6}, {slot / 6 % 6, slot % 6}};
}

static inline Material material_swapped(const Material *material)
{
    return (Material){{material->men[1], material->men[0]},
                      {material->kings[1], material->kings[0]}};
}

static inline int material_side(const Material *material, int side)
{
    return material->men[side] + material->kings[side];
}

/* 0 if there is no such table. */
static inline int material_pieces(const Material *material)
{
    int own = material_side(material, 0);
    int other = material_side(material, 1);
    return own && other && own + other <= CHECKERS_ENDGAME_PIECES ? own + other : 0;
}

/* Steps to the next table with from `least` to `most` pieces. Start with `{0}`. */
static inline bool material_next(Material *material, int least, int most)
{
    for (int slot = material_slot(material) + 1; slot < MATERIAL_SLOTS; slot++) {
        *material = material_at(slot);
        int pieces = material_pieces(material);
        if (pieces && pieces >= least && pieces <= most)
            return true;
    }
    return false;
}

static inline uint32_t material_size(const Numbering *numbering, const Material *material)
{
    return numbering->choose[material->men[0]][numbering->man_squares] *
           numbering->choose[material->men[1]][numbering->man_squares] *
           numbering->choose[material->kings[0]][numbering->squares] *
           numbering->choose[material->kings[1]][numbering->squares];
}

/* The rank of a set as `side` sees it. It rises whenever a man of that side advances. */
HOT uint32_t index_rank(const Numbering *numbering, Bitboard set, CheckersSide side)
{
    uint32_t rank = 0;
    if (side == CHECKERS_RED) {
        for (int k = 1; set; set &= set - 1)
            rank += numbering->choose_at_bit[k++][kernel_lowest(set)];
    } else {
        int last = numbering->kernel->bits - 1;
        for (int k = squares_count(set); set; set &= set - 1)
            rank += numbering->choose_at_bit[k--][last - kernel_lowest(set)];
    }
    return rank;
}

HOT uint32_t index_of(const Numbering *numbering, const KernelBoard *board,
                      const Material *material)
{
    CheckersSide mover = board->turn;
    uint32_t index = index_rank(numbering, board->own & ~board->kings, mover);
    index = index * numbering->choose[material->men[1]][numbering->man_squares] +
            index_rank(numbering, board->other & ~board->kings, checkers_opponent(mover));
    index = index * numbering->choose[material->kings[0]][numbering->squares] +
            index_rank(numbering, board->own & board->kings, mover);
    return index * numbering->choose[material->kings[1]][numbering->squares] +
           index_rank(numbering, board->other & board->kings, mover);
}

/* The sets of one size, by their rank as `side` sees them. */
typedef struct {
    Bitboard *sets;
    uint32_t count;
} RankedSets;

/* Free `sets`, which is NULL if memory is out. */
RankedSets checkers_ranked_men(const Numbering *numbering, int size, CheckersSide side);
RankedSets checkers_ranked_kings(const Numbering *numbering, int size);

HOT CheckersVerdict verdict_negated(CheckersVerdict verdict)
{
    return verdict == CHECKERS_UNKNOWN ? verdict
                                       : (CheckersVerdict)(CHECKERS_LOST + CHECKERS_WON - verdict);
}

/* Where the values of other positions come from. */
typedef CheckersVerdict VerdictSource(const void *context, const KernelBoard *board);

/* The best that one of these moves brings; lost if there are none. */
HOT CheckersVerdict verdict_of_best(const Kernel *kernel, const KernelBoard *board,
                                    const KernelMove *moves, int count, VerdictSource *source,
                                    const void *context)
{
    CheckersVerdict best = CHECKERS_LOST;
    bool all_known = true;
    for (int i = 0; i < count; i++) {
        KernelBoard next = kernel->after(board, &moves[i]);
        CheckersVerdict verdict = next.own ? verdict_negated(source(context, &next)) : CHECKERS_WON;
        if (verdict == CHECKERS_WON)
            return verdict;
        all_known &= verdict != CHECKERS_UNKNOWN;
        best = verdict > best ? verdict : best;
    }
    return all_known ? best : CHECKERS_UNKNOWN;
}

/* The same for all the legal moves. */
CheckersVerdict checkers_verdict_by_moves(const Kernel *kernel, const KernelBoard *board,
                                          VerdictSource *source, const void *context);

#endif
