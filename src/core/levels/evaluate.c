#include "core/levels/evaluate.h"

#include "checkers/engine.h"
#include "core/rules/bitboard.h"

enum {
    KING = 140,
    ROW_ADVANCED = 1,
    BACK_ROW_MAN = 10,
    CENTRE_PIECE = 4,
    ENDING_ADVANCE = 3, /* a row, once there is little left to guard */
    TRADE = 16,         /* for each piece that has left the board, to the side ahead */
    /* The hunt. Small changes here let a lone king hold out: the tests play every defence. */
    STEP_AWAY = 1,
    OUT_OF_REACH = 8, /* over two steps away */
    HUNTER_ON_EDGE = 4,
    PREY_IN_DOUBLE_CORNER = 8,
    PREY_FREE_SQUARE = 1,
};

enum { ENDING_PIECES = 12 }; /* or fewer, on the whole board, make an ending */

#define EDGES (TOP_ROW | BOTTOM_ROW | LEFT_EDGE | RIGHT_EDGE)
#define CENTRE 0x00666600U         /* 10, 11, 14, 15, 18, 19, 22, 23 */
#define DOUBLE_CORNERS 0x88000011U /* 1, 5, 28, 32 */

static int material(const CheckersPosition *position, CheckersSide side)
{
    CheckersSquares pieces = position->pieces[side];
    return CHECKERS_SCORE_MAN * bitboard_count(pieces) +
           (KING - CHECKERS_SCORE_MAN) * bitboard_count(pieces & position->kings);
}

int checkers_judge_material(const CheckersPosition *position)
{
    return material(position, position->turn) -
           material(position, checkers_opponent(position->turn));
}

bool checkers_is_ending(const CheckersPosition *position)
{
    return bitboard_count(~bitboard_empty(position)) <= ENDING_PIECES;
}

bool checkers_is_hunt(const CheckersPosition *position, int most_hunted)
{
    int hunted = bitboard_count(position->pieces[checkers_opponent(position->turn)]);
    return hunted <= most_hunted && bitboard_count(position->pieces[position->turn]) > hunted;
}

/* Adds up the row numbers by their three binary digits. */
static int rows_advanced(CheckersSquares men, CheckersSide side)
{
    CheckersSquares flip = side == CHECKERS_RED ? 0 : ~(CheckersSquares)0;
    return bitboard_count(men & (ODD_ROWS ^ flip)) +
           2 * bitboard_count(men & (0xFF00FF00U ^ flip)) +
           4 * bitboard_count(men & (0xFFFF0000U ^ flip));
}

static int placement(const CheckersPosition *position, CheckersSide side, bool ending)
{
    CheckersSide enemy = checkers_opponent(side);
    CheckersSquares men = position->pieces[side] & ~position->kings;
    int score = (ending ? ENDING_ADVANCE : ROW_ADVANCED) * rows_advanced(men, side) +
                CENTRE_PIECE * bitboard_count(position->pieces[side] & CENTRE);
    /* A back row is only worth keeping while there are men to keep out. */
    if (position->pieces[enemy] & ~position->kings)
        score += BACK_ROW_MAN * bitboard_count(men & bitboard_crown_row(enemy));
    return score;
}

int checkers_steps_to_reach(CheckersSquares hunters, CheckersSquares prey)
{
    int steps = 0;
    for (CheckersSquares near = prey; near && (hunters & ~near); near |= bitboard_neighbours(near))
        steps += bitboard_count(hunters & ~near);
    return steps;
}

/* What the side ahead gains by trading down and closing in. */
static int pursuit(const CheckersPosition *position, CheckersSide leader, int pieces)
{
    CheckersSquares prey = position->pieces[checkers_opponent(leader)];
    CheckersSquares hunters = position->pieces[leader] & position->kings;
    CheckersSquares kings = prey & position->kings;
    CheckersSquares beside = prey | bitboard_neighbours(prey);
    CheckersSquares in_reach = beside | bitboard_neighbours(beside);
    return TRADE * (ENDING_PIECES + 2 - pieces) -
           STEP_AWAY * checkers_steps_to_reach(hunters, prey) -
           OUT_OF_REACH * bitboard_count(hunters & ~in_reach) -
           HUNTER_ON_EDGE * bitboard_count(hunters & EDGES) -
           PREY_IN_DOUBLE_CORNER * bitboard_count(kings & DOUBLE_CORNERS) -
           PREY_FREE_SQUARE * bitboard_count(bitboard_neighbours(kings) & bitboard_empty(position));
}

int checkers_judge_position(const CheckersPosition *position)
{
    CheckersSide us = position->turn;
    CheckersSide them = checkers_opponent(us);
    int ours = bitboard_count(position->pieces[us]);
    int theirs = bitboard_count(position->pieces[them]);
    bool ending = ours + theirs <= ENDING_PIECES;
    int score = checkers_judge_material(position) + placement(position, us, ending) -
                placement(position, them, ending);
    if (ending && ours > theirs)
        score += pursuit(position, us, ours + theirs);
    if (ending && theirs > ours)
        score -= pursuit(position, them, ours + theirs);
    return score;
}
