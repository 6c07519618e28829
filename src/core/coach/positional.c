/* The reasons that are about where the pieces stand. */
#include "base/minmax.h"
#include "core/coach/reasons.h"

#include <limits.h>
#include <stdlib.h>

/* A square as the side to move counts its rows: from 0, its own back row. */
typedef struct {
    int rank, column;
} Place;

static int row_of_rank(const DraughtsPosition *position, int rank)
{
    return position->turn == CHECKERS_RED ? rank
                                          : draughts_board_size(position->variant) - 1 - rank;
}

static Place place_of(const DraughtsPosition *position, int square)
{
    return (Place){row_of_rank(position, draughts_row(position->variant, square)),
                   draughts_column(position->variant, square)};
}

static int square_of(const DraughtsPosition *position, int rank, int column)
{
    return draughts_square_at(position->variant, row_of_rank(position, rank), column);
}

static DraughtsSquares men_of(const DraughtsPosition *position, CheckersSide side)
{
    return position->pieces[side] & ~position->kings;
}

/* A step after which nothing can be taken, so that the piece stays where it is put. */
static bool is_quiet(const Candidate *candidate)
{
    return !candidate->move->captured && !draughts_must_capture(&candidate->after);
}

static bool moves_a_man(const Candidate *candidate)
{
    return !draughts_contains(candidate->position->kings, draughts_move_from(candidate->move));
}

static bool is_central(const DraughtsPosition *position, int square)
{
    int size = draughts_board_size(position->variant);
    Place place = place_of(position, square);
    return (place.rank == size / 2 - 1 || place.rank == size / 2) && place.column >= 2 &&
           place.column < size - 2;
}

bool draughts_holds_the_centre(Candidate *candidate)
{
    return is_quiet(candidate) &&
           is_central(candidate->position, draughts_move_to(candidate->move)) &&
           !is_central(candidate->position, draughts_move_from(candidate->move));
}

bool draughts_backs_up(Candidate *candidate)
{
    const DraughtsPosition *position = candidate->position;
    bool straight = draughts_rules(position->variant)->board == DRAUGHTS_BOARD_64;
    Place to = place_of(position, draughts_move_to(candidate->move));
    if (!is_quiet(candidate) || !moves_a_man(candidate) ||
        !men_of(position, candidate->after.turn) ||
        to.rank + 1 < draughts_board_size(position->variant) / 2 - 1)
        return false;
    for (int across = straight ? 0 : -1; across <= 1; across += 2)
        if (draughts_contains(men_of(position, position->turn),
                              square_of(position, to.rank + 1, to.column + across)) &&
            square_of(position, to.rank + 2, to.column + 2 * across))
            return true;
    return false;
}

bool draughts_keeps_the_back_row(Candidate *candidate)
{
    const DraughtsPosition *position = candidate->position;
    DraughtsSquares guards = 0;
    DRAUGHTS_FOR_EACH_SQUARE (square, men_of(position, position->turn))
        guards |= place_of(position, square).rank == 0 ? draughts_only(square) : 0;
    if (!is_quiet(candidate) || draughts_count(guards) < 2 ||
        !men_of(position, candidate->after.turn) ||
        draughts_contains(guards, draughts_move_from(candidate->move)))
        return false;
    int worse = 0;
    for (int i = 0; i < candidate->rival_count; i++) {
        const DraughtsMove *other = &candidate->rivals[i];
        if (!draughts_contains(guards, draughts_move_from(other)))
            continue;
        if (!is_worse(candidate, other, 1))
            return false;
        worse++;
    }
    return worse > 0;
}

bool draughts_runs_for_a_king(Candidate *candidate)
{
    const DraughtsPosition *position = candidate->position;
    Place to = place_of(position, draughts_move_to(candidate->move));
    if (!is_quiet(candidate) || !moves_a_man(candidate) ||
        to.rank == place_of(position, draughts_move_from(candidate->move)).rank)
        return false;
    DRAUGHTS_FOR_EACH_SQUARE (square, men_of(position, candidate->after.turn)) {
        Place enemy = place_of(position, square);
        if (enemy.rank > to.rank && abs(enemy.column - to.column) <= enemy.rank - to.rank + 1)
            return false;
    }
    return true;
}

/* In a short king's steps. */
static int distance_to_enemy(const DraughtsPosition *position, int from)
{
    bool straight = draughts_rules(position->variant)->board == DRAUGHTS_BOARD_64;
    Place own = place_of(position, from);
    int nearest = INT_MAX;
    DRAUGHTS_FOR_EACH_SQUARE (square, position->pieces[checkers_opponent(position->turn)]) {
        Place enemy = place_of(position, square);
        int ranks = abs(enemy.rank - own.rank);
        int columns = abs(enemy.column - own.column);
        nearest = min_int(nearest, straight ? ranks + columns : max_int(ranks, columns));
    }
    return nearest;
}

bool draughts_closes_in(Candidate *candidate)
{
    const DraughtsPosition *position = candidate->position;
    return is_quiet(candidate) && !moves_a_man(candidate) && piece_lead(position) > 0 &&
           !draughts_rules(position->variant)->kings_fly &&
           distance_to_enemy(position, draughts_move_to(candidate->move)) <
               distance_to_enemy(position, draughts_move_from(candidate->move));
}
