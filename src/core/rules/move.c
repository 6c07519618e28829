/* What a move is and what it does to a position. */
#include "draughts/move.h"

#include "core/rules/make_move.h"

#include <string.h>

int draughts_move_jumped(DraughtsVariant variant, const DraughtsMove *move, int hop)
{
    if (hop < 1 || hop >= move->length)
        return 0;
    /* Where pieces are lifted at once, a later hop may cross the square of an earlier victim. */
    DraughtsSquares standing = move->captured;
    DraughtsSquares between = 0;
    for (int i = 1; i <= hop; i++) {
        standing &= ~between;
        if (!draughts_squares_between(variant, move->path[i - 1], move->path[i], &between))
            return 0;
    }
    return draughts_first(between & standing);
}

int draughts_move_crowning_hop(const DraughtsPosition *position, const DraughtsMove *move)
{
    if (draughts_contains(position->kings, draughts_move_from(move)))
        return 0;
    return move_far_row_hop(grid_of(position->variant), position, move);
}

bool draughts_move_equal(const DraughtsMove *a, const DraughtsMove *b)
{
    return a->length == b->length && a->captured == b->captured && a->length <= DRAUGHTS_MAX_PATH &&
           memcmp(a->path, b->path, a->length) == 0;
}

bool draughts_move_same_result(const DraughtsPosition *position, const DraughtsMove *a,
                               const DraughtsMove *b)
{
    return a->captured == b->captured && draughts_move_from(a) == draughts_move_from(b) &&
           draughts_move_to(a) == draughts_move_to(b) &&
           !draughts_move_crowning_hop(position, a) == !draughts_move_crowning_hop(position, b);
}

DraughtsPosition draughts_after(const DraughtsPosition *position, const DraughtsMove *move)
{
    return move_after(grid_of(position->variant), position, move);
}

bool draughts_move_is_progress(const DraughtsPosition *position, const DraughtsMove *move)
{
    return move_is_progress(position, move);
}
