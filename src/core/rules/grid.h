/* Each rule set's board, and moving whole sets of squares about it.
 *
 *      .  1  .  2  .  3  .  4      Here "down" is towards the high numbers, whoever sits there.
 *      5  .  6  .  7  .  8  .      On a board of diagonals every other row is indented, and a step
 *      .  9  . 10  . 11  . 12      changes the number by the width, or by one more or less.
 */
#ifndef CORE_RULES_GRID_H
#define CORE_RULES_GRID_H

#include "base/cpu_dispatch.h"
#include "draughts/position.h"

/* The table itself, for the code that reads it at every node of a search. */
extern const DraughtsRules *const DRAUGHTS_RULE_SETS;

static inline const DraughtsRules *rules_of(const DraughtsPosition *position)
{
    return &DRAUGHTS_RULE_SETS[position->variant];
}

typedef struct {
    int size;  /* rows */
    int width; /* squares in play in a row */
    DraughtsSquares all, indented, left_edge, right_edge;
} Grid;

/* Multiplying by one of these repeats the pattern of the first two rows down the board. */
#define EACH_PAIR_OF_32 UINT64_C(0x01010101)
#define EACH_PAIR_OF_50 UINT64_C(0x10040100401)
#define EACH_PAIR_OF_64 UINT64_C(0x0001000100010001)

static const Grid GRIDS[] = {
    [DRAUGHTS_BOARD_32] = {8, 4, 0xFF * EACH_PAIR_OF_32, 0x0F * EACH_PAIR_OF_32,
                           0x10 * EACH_PAIR_OF_32, 0x08 * EACH_PAIR_OF_32},
    [DRAUGHTS_BOARD_32_TURNED] = {8, 4, 0xFF * EACH_PAIR_OF_32, 0xF0 * EACH_PAIR_OF_32,
                                  0x01 * EACH_PAIR_OF_32, 0x80 * EACH_PAIR_OF_32},
    [DRAUGHTS_BOARD_50] = {10, 5, 0x3FF * EACH_PAIR_OF_50, 0x1F * EACH_PAIR_OF_50,
                           0x20 * EACH_PAIR_OF_50, 0x10 * EACH_PAIR_OF_50},
    [DRAUGHTS_BOARD_64] = {8, 8, 0xFFFF * EACH_PAIR_OF_64, 0, 0x0101 * EACH_PAIR_OF_64,
                           0x8080 * EACH_PAIR_OF_64},
};

/* Calls an inline function with the position's grid as a constant, so that it is compiled once for
 * each board, with the shifts and masks known. */
#define ON_GRID(position, function, ...)                                                           \
    (rules_of(position)->board == DRAUGHTS_BOARD_32                                                \
         ? function(&GRIDS[DRAUGHTS_BOARD_32], __VA_ARGS__)                                        \
     : rules_of(position)->board == DRAUGHTS_BOARD_32_TURNED                                       \
         ? function(&GRIDS[DRAUGHTS_BOARD_32_TURNED], __VA_ARGS__)                                 \
     : rules_of(position)->board == DRAUGHTS_BOARD_50                                              \
         ? function(&GRIDS[DRAUGHTS_BOARD_50], __VA_ARGS__)                                        \
         : function(&GRIDS[DRAUGHTS_BOARD_64], __VA_ARGS__))

HOT const Grid *grid_of(DraughtsVariant variant)
{
    return &GRIDS[DRAUGHTS_RULE_SETS[variant].board];
}

HOT bool grid_is_diagonal(const Grid *grid)
{
    return grid->indented != 0;
}

/* Ordered from the most downward, so that opposite directions add up to the last. */
enum { DOWN_LEFT, DOWN_RIGHT, UP_LEFT, UP_RIGHT, DIRECTIONS };
enum { DOWN, LEFT, RIGHT, UP };

#define FOR_EACH_DIRECTION(direction)                                                              \
    _Pragma("GCC unroll 4") for (int(direction) = 0; (direction) < DIRECTIONS; (direction)++)

HOT int direction_opposite(int direction)
{
    return DIRECTIONS - 1 - direction;
}

/* Whether a man may step that way: forward, or along its row where rows are lines of play. */
HOT bool grid_men_go(const Grid *grid, int direction, bool downward)
{
    int ways = grid_is_diagonal(grid) ? 2 : 3;
    return downward ? direction < ways : direction_opposite(direction) < ways;
}

HOT DraughtsSquares grid_step(const Grid *grid, DraughtsSquares set, int direction)
{
    int width = grid->width;
    if (!grid_is_diagonal(grid))
        return direction == DOWN   ? set << width
               : direction == UP   ? set >> width
               : direction == LEFT ? (set & ~grid->left_edge) >> 1
                                   : (set & ~grid->right_edge) << 1;
    DraughtsSquares indented = set & grid->indented;
    DraughtsSquares flush = set & ~grid->indented;
    switch (direction) {
    case DOWN_LEFT:
        return (indented << width | (flush & ~grid->left_edge) << (width - 1)) & grid->all;
    case DOWN_RIGHT:
        return ((indented & ~grid->right_edge) << (width + 1) | flush << width) & grid->all;
    case UP_LEFT:
        return indented >> width | (flush & ~grid->left_edge) >> (width + 1);
    default:
        return (indented & ~grid->right_edge) >> (width - 1) | flush >> width;
    }
}

/* The squares reached over any run of `empty` ones, with the first that is not empty. */
HOT DraughtsSquares grid_ray(const Grid *grid, DraughtsSquares set, int direction,
                             DraughtsSquares empty)
{
    DraughtsSquares reached = 0;
    for (; set; set &= empty) {
        set = grid_step(grid, set, direction);
        reached |= set;
    }
    return reached;
}

HOT DraughtsSquares grid_neighbours(const Grid *grid, DraughtsSquares set)
{
    return grid_step(grid, set, 0) | grid_step(grid, set, 1) | grid_step(grid, set, 2) |
           grid_step(grid, set, 3);
}

HOT DraughtsSquares grid_row(const Grid *grid, int row)
{
    return ((UINT64_C(1) << grid->width) - 1) << row * grid->width;
}

HOT DraughtsSquares grid_crown_row(const Grid *grid, const DraughtsRules *rules, CheckersSide side)
{
    return side == rules->low_side ? grid_row(grid, grid->size - 1) : grid_row(grid, 0);
}

HOT DraughtsSquares grid_empty(const Grid *grid, const DraughtsPosition *position)
{
    return grid->all & ~(position->pieces[CHECKERS_RED] | position->pieces[CHECKERS_WHITE]);
}

/* Baseline x86-64 has no popcount instruction, and the compiler's fallback is a slow call. */
HOT int squares_count(DraughtsSquares set)
{
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(set * UINT64_C(0x0101010101010101) >> 56);
}

/* The squares strictly between two, or false if they are not on one line of play. */
bool draughts_squares_between(DraughtsVariant variant, int from, int to, DraughtsSquares *between);

#endif
