#include "checkers/position.h"

#include "base/error.h"
#include "core/rules/bitboard.h"

int checkers_square_at(int row, int column)
{
    bool on_board = row >= 0 && row < CHECKERS_ROWS && column >= 0 && column < CHECKERS_ROWS;
    return on_board && (row + column) % 2 == 1 ? row * 4 + column / 2 + 1 : 0;
}

CheckersPosition checkers_start_position(void)
{
    return checkers_odds_position(CHECKERS_MAX_PIECES, CHECKERS_MAX_PIECES);
}

CheckersPosition checkers_odds_position(int red_men, int white_men)
{
    CheckersPosition position = {.turn = CHECKERS_RED};
    for (int man = 1; man <= CHECKERS_MAX_PIECES; man++) {
        position.pieces[CHECKERS_RED] |= man <= red_men ? checkers_only(man) : 0;
        position.pieces[CHECKERS_WHITE] |=
            man <= white_men ? checkers_only(CHECKERS_SQUARES + 1 - man) : 0;
    }
    return position;
}

bool checkers_position_equal(const CheckersPosition *a, const CheckersPosition *b)
{
    return a->pieces[CHECKERS_RED] == b->pieces[CHECKERS_RED] &&
           a->pieces[CHECKERS_WHITE] == b->pieces[CHECKERS_WHITE] && a->kings == b->kings &&
           a->turn == b->turn;
}

static bool check_side(const CheckersPosition *position, CheckersSide side, CheckersError *error)
{
    int count = checkers_count(position->pieces[side]);
    if (count > CHECKERS_MAX_PIECES)
        return checkers_fail(error, "%s has %d pieces, and the most is %d",
                             checkers_side_name(side), count, CHECKERS_MAX_PIECES);
    int uncrowned =
        checkers_first(position->pieces[side] & ~position->kings & bitboard_crown_row(side));
    if (uncrowned)
        return checkers_fail(error, "%s has an uncrowned man on the crown row, on square %d",
                             checkers_side_name(side), uncrowned);
    return true;
}

bool checkers_position_check(const CheckersPosition *position, CheckersError *error)
{
    if (!position)
        return checkers_fail(error, "there is no position");
    if (position->turn != CHECKERS_RED && position->turn != CHECKERS_WHITE)
        return checkers_fail(error, "the side to move is neither Red nor White");
    int shared = checkers_first(position->pieces[CHECKERS_RED] & position->pieces[CHECKERS_WHITE]);
    if (shared)
        return checkers_fail(error, "both sides have a piece on square %d", shared);
    int stray = checkers_first(position->kings & bitboard_empty(position));
    if (stray)
        return checkers_fail(error, "the king on square %d belongs to neither side", stray);
    return check_side(position, CHECKERS_RED, error) && check_side(position, CHECKERS_WHITE, error);
}

const char *checkers_side_name(CheckersSide side)
{
    return side == CHECKERS_RED ? "Red" : "White";
}
