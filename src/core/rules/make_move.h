/* What a legal move does to a position; inline, for the callers that ask at every node. */
#ifndef CORE_RULES_MAKE_MOVE_H
#define CORE_RULES_MAKE_MOVE_H

#include "core/rules/grid.h"
#include "draughts/move.h"

/* Like draughts_only, for a square that is known to be one. */
HOT DraughtsSquares square_bit(int square)
{
    return UINT64_C(1) << ((square - 1) & (DRAUGHTS_MAX_SQUARES - 1));
}

/* The first hop on which the piece, were it a man, would be crowned; or 0. */
HOT int move_far_row_hop(const Grid *grid, const DraughtsPosition *position,
                         const DraughtsMove *move)
{
    const DraughtsRules *rules = rules_of(position);
    DraughtsSquares far_row = grid_crown_row(grid, rules, position->turn);
    int last = move->length - 1;
    for (int hop = 1; rules->crowns_in_passing && hop < last; hop++)
        if (far_row & square_bit(move->path[hop]))
            return hop;
    return far_row & square_bit(move->path[last]) ? last : 0;
}

HOT DraughtsPosition move_after(const Grid *grid, const DraughtsPosition *position,
                                const DraughtsMove *move)
{
    DraughtsSquares from = square_bit(draughts_move_from(move));
    DraughtsSquares to = square_bit(draughts_move_to(move));
    bool king = (position->kings & from) | (DraughtsSquares)move_far_row_hop(grid, position, move);
    DraughtsSquares gone = from | move->captured;
    DraughtsSquares to_dark = position->turn == CHECKERS_RED ? to : 0;
    return (DraughtsPosition){
        .pieces = {(position->pieces[CHECKERS_RED] & ~gone) | to_dark,
                   (position->pieces[CHECKERS_WHITE] & ~gone) | (to ^ to_dark)},
        .kings = (position->kings & ~gone) | (king ? to : 0),
        .turn = checkers_opponent(position->turn),
        .variant = position->variant};
}

/* A step changes a square's number by one only along a row. */
HOT bool move_is_progress(const DraughtsPosition *position, const DraughtsMove *move)
{
    int change = move->path[1] - move->path[0];
    bool sideways = change == 1 || change == -1;
    return move->captured || !(position->kings & square_bit(draughts_move_from(move)) || sideways);
}

#endif
