/* Squares, pieces and positions.
 *
 * Squares are numbered 1 to 32, and 0 means none. Red starts on 1-12 and moves first. */
#ifndef CHECKERS_POSITION_H
#define CHECKERS_POSITION_H

#include "checkers/error.h"

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { CHECKERS_SQUARES = 32, CHECKERS_ROWS = 8, CHECKERS_MAX_PIECES = 12 /* a side */ };

typedef enum { CHECKERS_RED, CHECKERS_WHITE } CheckersSide;

/* A set of squares: square n is bit n - 1. */
typedef uint32_t CheckersSquares;

typedef struct {
    CheckersSquares pieces[2]; /* men and kings, indexed by side */
    CheckersSquares kings;     /* of both sides */
    CheckersSide turn;
} CheckersPosition;

static inline CheckersSide checkers_opponent(CheckersSide side)
{
    return side == CHECKERS_RED ? CHECKERS_WHITE : CHECKERS_RED;
}

/* The set that holds just `square`; empty if that is no square. */
static inline CheckersSquares checkers_only(int square)
{
    return square >= 1 && square <= CHECKERS_SQUARES ? (CheckersSquares)1 << (square - 1) : 0;
}

static inline bool checkers_contains(CheckersSquares set, int square)
{
    return (set & checkers_only(square)) != 0;
}

static inline int checkers_count(CheckersSquares set)
{
    return __builtin_popcount(set);
}

/* The lowest square of a set, or 0 if it is empty. */
static inline int checkers_first(CheckersSquares set)
{
    return set ? __builtin_ctz(set) + 1 : 0;
}

/* Declares `square` and runs the next statement for each member of `set`, ascending. */
/* NOLINTBEGIN(bugprone-macro-parentheses): C++ warns of parentheses in a declaration */
#define CHECKERS_FOR_EACH_SQUARE(square, set)                                                      \
    for (CheckersSquares square##_rest = (set); square##_rest; square##_rest &= square##_rest - 1) \
        for (int square = checkers_first(square##_rest); (square); (square) = 0)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Rows and columns run from 0 to 7 as in a printed diagram: Red's back row is row 0, at the top,
 * and square 1 is in column 1. That is the view from White's seat. */
static inline int checkers_row(int square)
{
    return (square - 1) / 4;
}

static inline int checkers_column(int square)
{
    return (square - 1) % 4 * 2 + (checkers_row(square) + 1) % 2;
}

/* The square there, or 0 for a light square or one off the board. */
int checkers_square_at(int row, int column);

CheckersPosition checkers_start_position(void);

/* The start at odds: each side has from 1 to 12 men, and gives up its foremost ones first. */
CheckersPosition checkers_odds_position(int red_men, int white_men);

bool checkers_position_equal(const CheckersPosition *a, const CheckersPosition *b);

/* Whether a position built by hand can be played: no square used twice, at most twelve pieces a
 * side, no uncrowned man on its far row. NULL is refused. Every other function takes a
 * playable position for granted. */
bool checkers_position_check(const CheckersPosition *position, CheckersError *error);

/* "Red" or "White". */
const char *checkers_side_name(CheckersSide side);

#ifdef __cplusplus
}
#endif

#endif
