#include "core/levels/evaluate.h"

#include "checkers/engine.h"
#include "core/rules/grid.h"

/* What a king is worth, in hundredths of a man. */
static const int KING_VALUES[DRAUGHTS_VARIANTS] = {
    [DRAUGHTS_ENGLISH] = 140, [DRAUGHTS_INTERNATIONAL] = 300, [DRAUGHTS_BRAZILIAN] = 300,
    [DRAUGHTS_RUSSIAN] = 300, [DRAUGHTS_POOL] = 300,          [DRAUGHTS_ITALIAN] = 180,
    [DRAUGHTS_SPANISH] = 300, [DRAUGHTS_TURKISH] = 400};

enum {
    ROW_ADVANCED = 1,
    BACK_ROW_MAN = 10,
    CENTRE_PIECE = 4,
    ENDING_ADVANCE = 3, /* replaces ROW_ADVANCED once there is little left to guard */
    TRADE = 16,         /* for each piece that has left the board, to the side ahead */
    /* The hunt. Small changes here let a lone king hold out: the tests play every defence. */
    STEP_AWAY = 1,
    OUT_OF_REACH = 8, /* over two steps away */
    HUNTER_ON_EDGE = 4,
    PREY_IN_DOUBLE_CORNER = 8,
    PREY_FREE_SQUARE = 1,
    /* Where kings fly. */
    KING_ON_LONG_DIAGONAL = 20,
    TOO_FEW_TO_CATCH_A_KING = 3,
    DRAWISH = 4, /* then a lead counts for one part in this */
};

typedef struct {
    DraughtsSquares centre, double_corners, long_diagonal;
    DraughtsSquares row_bits[4]; /* [n] has the rows whose number has bit n set */
} Regions;

#define ON(square) (UINT64_C(1) << ((square)-1))
#define TWO_ROWS_OF_50(row) (UINT64_C(0x3FF) << 5 * (row))

static const Regions REGIONS[] = {
    [DRAUGHTS_BOARD_32] = {0x00666600,
                           ON(1) | ON(5) | ON(28) | ON(32),
                           ON(4) | ON(8) | ON(11) | ON(15) | ON(18) | ON(22) | ON(25) | ON(29),
                           {0xF0F0F0F0, 0xFF00FF00, 0xFFFF0000}},
    [DRAUGHTS_BOARD_32_TURNED] = {0x00666600,
                                  ON(4) | ON(8) | ON(25) | ON(29),
                                  ON(1) | ON(5) | ON(10) | ON(14) | ON(19) | ON(23) | ON(28) |
                                      ON(32),
                                  {0xF0F0F0F0, 0xFF00FF00, 0xFFFF0000}},
    [DRAUGHTS_BOARD_50] = {7 * (ON(17) | ON(22) | ON(27) | ON(32)),
                           ON(1) | ON(6) | ON(45) | ON(50),
                           ON(5) | ON(10) | ON(14) | ON(19) | ON(23) | ON(28) | ON(32) | ON(37) |
                               ON(41) | ON(46),
                           {0x3E0 * EACH_PAIR_OF_50, TWO_ROWS_OF_50(2) | TWO_ROWS_OF_50(6),
                            TWO_ROWS_OF_50(4) | TWO_ROWS_OF_50(6), TWO_ROWS_OF_50(8)}},
    [DRAUGHTS_BOARD_64] = {0, 0, 0, {0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000}},
};

HOT const Regions *regions_of(const Grid *grid)
{
    return &REGIONS[grid - GRIDS];
}

HOT int material(const DraughtsPosition *position, CheckersSide side)
{
    DraughtsSquares pieces = position->pieces[side];
    return CHECKERS_SCORE_MAN * squares_count(pieces) +
           (KING_VALUES[position->variant] - CHECKERS_SCORE_MAN) *
               squares_count(pieces & position->kings);
}

int draughts_evaluate_material(const DraughtsPosition *position)
{
    return material(position, position->turn) -
           material(position, checkers_opponent(position->turn));
}

/* An ending has at most half of the pieces that the game began with. */
bool draughts_is_ending(const DraughtsPosition *position)
{
    return squares_count(position->pieces[0] | position->pieces[1]) <= rules_of(position)->men;
}

bool draughts_is_hunt(const DraughtsPosition *position, int most_hunted)
{
    int hunted = squares_count(position->pieces[checkers_opponent(position->turn)]);
    return hunted <= most_hunted && squares_count(position->pieces[position->turn]) > hunted;
}

HOT int rows_advanced(const Grid *grid, DraughtsSquares men, bool downward)
{
    const DraughtsSquares *bits = regions_of(grid)->row_bits;
    int rows = squares_count(men & bits[0]) + 2 * squares_count(men & bits[1]) +
               4 * squares_count(men & bits[2]) + 8 * squares_count(men & bits[3]);
    return downward ? rows : (grid->size - 1) * squares_count(men) - rows;
}

HOT int positional_score(const Grid *grid, const DraughtsPosition *position, CheckersSide side,
                         bool ending)
{
    const DraughtsRules *rules = rules_of(position);
    CheckersSide enemy = checkers_opponent(side);
    DraughtsSquares pieces = position->pieces[side];
    DraughtsSquares men = pieces & ~position->kings;
    int score =
        (ending ? ENDING_ADVANCE : ROW_ADVANCED) *
            rows_advanced(grid, men, side == rules->low_side) +
        CENTRE_PIECE * squares_count((rules->kings_fly ? men : pieces) & regions_of(grid)->centre);
    /* A back row is only worth keeping while there are men to keep out. */
    if (position->pieces[enemy] & ~position->kings)
        score += BACK_ROW_MAN * squares_count(men & grid_crown_row(grid, rules, enemy));
    if (rules->kings_fly && pieces & position->kings & regions_of(grid)->long_diagonal)
        score += KING_ON_LONG_DIAGONAL;
    return score;
}

/* The steps from each of `hunters` to the nearest of `prey`, added up. */
HOT int steps_to_reach(const Grid *grid, DraughtsSquares hunters, DraughtsSquares prey)
{
    int steps = 0;
    for (DraughtsSquares near = prey; near && (hunters & ~near);
         near |= grid_neighbours(grid, near))
        steps += squares_count(hunters & ~near);
    return steps;
}

int draughts_steps_to_reach(const DraughtsPosition *position, int square)
{
    return steps_to_reach(grid_of(position->variant), draughts_only(square),
                          position->pieces[checkers_opponent(position->turn)]);
}

/* How far the side ahead is from closing in, with kings that go one square. */
HOT int distance_to_catch(const Grid *grid, const DraughtsPosition *position, CheckersSide leader)
{
    DraughtsSquares prey = position->pieces[checkers_opponent(leader)];
    DraughtsSquares hunters = position->pieces[leader] & position->kings;
    DraughtsSquares kings = prey & position->kings;
    DraughtsSquares beside = prey | grid_neighbours(grid, prey);
    DraughtsSquares in_reach = beside | grid_neighbours(grid, beside);
    DraughtsSquares edges =
        grid->left_edge | grid->right_edge | grid_row(grid, 0) | grid_row(grid, grid->size - 1);
    return STEP_AWAY * steps_to_reach(grid, hunters, prey) +
           OUT_OF_REACH * squares_count(hunters & ~in_reach) +
           HUNTER_ON_EDGE * squares_count(hunters & edges) +
           PREY_IN_DOUBLE_CORNER * squares_count(kings & regions_of(grid)->double_corners) +
           PREY_FREE_SQUARE *
               squares_count(grid_neighbours(grid, kings) & grid_empty(grid, position));
}

/* An ending's score for the side that has more pieces, given `lead`, its score before this. */
HOT int ending_score(const Grid *grid, const DraughtsPosition *position, CheckersSide leader,
                     int pieces, int lead)
{
    const DraughtsRules *rules = rules_of(position);
    int trades = TRADE * (rules->men + 2 - pieces);
    if (!rules->kings_fly)
        return lead + trades - distance_to_catch(grid, position, leader);
    /* A flying king is caught only by numbers, so against one nothing is gained by trading. */
    if (!(position->pieces[checkers_opponent(leader)] & position->kings))
        return lead + trades;
    bool too_few = squares_count(position->pieces[leader]) <= TOO_FEW_TO_CATCH_A_KING;
    return too_few && lead > 0 && grid_is_diagonal(grid) ? lead / DRAWISH : lead;
}

HOT int evaluate_position(const Grid *grid, const DraughtsPosition *position)
{
    CheckersSide us = position->turn;
    CheckersSide them = checkers_opponent(us);
    int ours = squares_count(position->pieces[us]);
    int theirs = squares_count(position->pieces[them]);
    bool ending = ours + theirs <= rules_of(position)->men;
    int score = material(position, us) - material(position, them) +
                positional_score(grid, position, us, ending) -
                positional_score(grid, position, them, ending);
    if (!ending || ours == theirs)
        return score;
    int sign = ours > theirs ? 1 : -1;
    return sign *
           ending_score(grid, position, ours > theirs ? us : them, ours + theirs, sign * score);
}

int draughts_evaluate_position(const DraughtsPosition *position)
{
    return ON_GRID(position, evaluate_position, position);
}
