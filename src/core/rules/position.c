#include "draughts/position.h"

#include "base/error.h"
#include "core/rules/grid.h"

#include <stdio.h>
#include <stdlib.h>

int draughts_board_size(DraughtsVariant variant)
{
    return grid_of(variant)->size;
}

int draughts_square_count(DraughtsVariant variant)
{
    return grid_of(variant)->size * grid_of(variant)->width;
}

/* Between a grid's rows or columns and those seen from White's seat, either way. */
static int seen_by_white(DraughtsVariant variant, int line)
{
    bool turned = DRAUGHTS_RULE_SETS[variant].low_side == CHECKERS_WHITE;
    return turned ? grid_of(variant)->size - 1 - line : line;
}

int draughts_row(DraughtsVariant variant, int square)
{
    return seen_by_white(variant, (square - 1) / grid_of(variant)->width);
}

int draughts_column(DraughtsVariant variant, int square)
{
    const Grid *grid = grid_of(variant);
    int column = (square - 1) % grid->width * (grid->size / grid->width);
    return seen_by_white(variant, column + draughts_contains(grid->indented, square));
}

int draughts_square_at(DraughtsVariant variant, int row, int column)
{
    const Grid *grid = grid_of(variant);
    if (row < 0 || row >= grid->size || column < 0 || column >= grid->size)
        return 0;
    int square = seen_by_white(variant, row) * grid->width +
                 seen_by_white(variant, column) * grid->width / grid->size + 1;
    return draughts_column(variant, square) == column ? square : 0;
}

int draughts_distance_from_centre(DraughtsVariant variant, int square)
{
    int last = draughts_board_size(variant) - 1;
    return abs(2 * draughts_row(variant, square) - last) +
           abs(2 * draughts_column(variant, square) - last);
}

bool draughts_squares_between(DraughtsVariant variant, int from, int to, DraughtsSquares *between)
{
    const Grid *grid = grid_of(variant);
    DraughtsSquares end = draughts_only(to);
    FOR_EACH_DIRECTION (direction) {
        DraughtsSquares ray = grid_ray(grid, draughts_only(from), direction, ~end);
        if (ray & end) {
            *between = ray ^ end;
            return true;
        }
    }
    return false;
}

DraughtsSquareName draughts_square_name(DraughtsVariant variant, int square)
{
    DraughtsSquareName name = {""};
    if (DRAUGHTS_RULE_SETS[variant].lettered && draughts_contains(grid_of(variant)->all, square)) {
        name.text[0] = (char)('a' + draughts_column(variant, square));
        name.text[1] = (char)('0' + draughts_board_size(variant) - draughts_row(variant, square));
    } else {
        snprintf(name.text, sizeof name.text, "%u", (unsigned)square % 100);
    }
    return name;
}

DraughtsPosition draughts_start_position(DraughtsVariant variant)
{
    return draughts_odds_position(variant, DRAUGHTS_MAX_PIECES, DRAUGHTS_MAX_PIECES);
}

DraughtsPosition checkers_start_position(void)
{
    return draughts_start_position(DRAUGHTS_ENGLISH);
}

DraughtsPosition draughts_odds_position(DraughtsVariant variant, int dark_men, int white_men)
{
    const DraughtsRules *rules = &DRAUGHTS_RULE_SETS[variant];
    const int men[] = {[CHECKERS_RED] = dark_men, [CHECKERS_WHITE] = white_men};
    int skipped = rules->empty_back_row ? grid_of(variant)->width : 0;
    DraughtsPosition position = {.turn = rules->first, .variant = variant};
    for (CheckersSide side = CHECKERS_RED; side <= CHECKERS_WHITE; side++) {
        for (int man = 1; man <= men[side] && man <= rules->men; man++) {
            int low = skipped + man;
            int high = draughts_square_count(variant) + 1 - low;
            position.pieces[side] |= draughts_only(side == rules->low_side ? low : high);
        }
    }
    return position;
}

bool draughts_position_equal(const DraughtsPosition *a, const DraughtsPosition *b)
{
    return a->pieces[CHECKERS_RED] == b->pieces[CHECKERS_RED] &&
           a->pieces[CHECKERS_WHITE] == b->pieces[CHECKERS_WHITE] && a->kings == b->kings &&
           a->turn == b->turn && a->variant == b->variant;
}

static bool check_side(const DraughtsPosition *position, CheckersSide side, CheckersError *error)
{
    DraughtsVariant variant = position->variant;
    const DraughtsRules *rules = rules_of(position);
    const char *name = draughts_side_name(variant, side);
    DraughtsSquares pieces = position->pieces[side];
    if (pieces & ~grid_of(variant)->all)
        return checkers_fail(error, "%s has a piece off the board", name);
    if (draughts_count(pieces) > rules->men)
        return checkers_fail(error, "%s has %d pieces, and the most is %d", name,
                             draughts_count(pieces), rules->men);
    int uncrowned =
        draughts_first(pieces & ~position->kings & grid_crown_row(grid_of(variant), rules, side));
    if (uncrowned)
        return checkers_fail(error, "%s has an uncrowned man on the crown row, on square %s", name,
                             draughts_square_name(variant, uncrowned).text);
    return true;
}

bool draughts_position_check(const DraughtsPosition *position, CheckersError *error)
{
    if (!position)
        return checkers_fail(error, "there is no position");
    DraughtsVariant variant = position->variant;
    if (!draughts_rules(variant))
        return checkers_fail(error, "there is no rule set number %d", (int)variant);
    if (position->turn != CHECKERS_RED && position->turn != CHECKERS_WHITE)
        return checkers_fail(error, "the side to move is neither %s nor White",
                             draughts_side_name(variant, CHECKERS_RED));
    const DraughtsSquares *pieces = position->pieces;
    int shared = draughts_first(pieces[CHECKERS_RED] & pieces[CHECKERS_WHITE]);
    if (shared)
        return checkers_fail(error, "both sides have a piece on square %s",
                             draughts_square_name(variant, shared).text);
    int stray = draughts_first(position->kings & ~(pieces[CHECKERS_RED] | pieces[CHECKERS_WHITE]));
    if (stray)
        return checkers_fail(error, "the king on square %s belongs to neither side",
                             draughts_square_name(variant, stray).text);
    return check_side(position, CHECKERS_RED, error) && check_side(position, CHECKERS_WHITE, error);
}
