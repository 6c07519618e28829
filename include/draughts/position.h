/* Squares, boards and positions.
 *
 * The squares in play are numbered from 1 along the rows, as each rule set numbers them, and 0
 * means none. Lettered boards are numbered too, from the row that holds a8. */
#ifndef DRAUGHTS_POSITION_H
#define DRAUGHTS_POSITION_H

#include "draughts/rules.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DRAUGHTS_MAX_SQUARES = 64, DRAUGHTS_MAX_PIECES = 20 /* a side */ };

/* A set of squares: square n is bit n - 1. */
typedef uint64_t DraughtsSquares;

typedef struct {
    DraughtsSquares pieces[2]; /* men and kings, indexed by side */
    DraughtsSquares kings;     /* of both sides */
    CheckersSide turn;
    DraughtsVariant variant;
} DraughtsPosition;

/* The set that holds just `square`; empty if no board has that square. */
static inline DraughtsSquares draughts_only(int square)
{
    return square >= 1 && square <= DRAUGHTS_MAX_SQUARES ? UINT64_C(1) << (square - 1) : 0;
}

static inline bool draughts_contains(DraughtsSquares set, int square)
{
    return (set & draughts_only(square)) != 0;
}

static inline int draughts_count(DraughtsSquares set)
{
    return __builtin_popcountll(set);
}

/* The lowest square of a set, or 0 if it is empty. */
static inline int draughts_first(DraughtsSquares set)
{
    return set ? __builtin_ctzll(set) + 1 : 0;
}

/* Declares `square` and runs the next statement for each member of `set`, ascending. */
/* NOLINTBEGIN(bugprone-macro-parentheses): C++ warns of parentheses in a declaration */
#define DRAUGHTS_FOR_EACH_SQUARE(square, set)                                                      \
    for (DraughtsSquares square##_rest = (set); square##_rest; square##_rest &= square##_rest - 1) \
        for (int square = draughts_first(square##_rest); (square); (square) = 0)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Rows, and columns: 8 or 10. */
int draughts_board_size(DraughtsVariant variant);

/* The squares in play: 32, 50 or 64. */
int draughts_square_count(DraughtsVariant variant);

/* Rows and columns run from 0, as seen from White's seat: the dark side's back row is row 0, at
 * the top, and column 0 is on the left. From the other seat, take each from the size less one. */
int draughts_row(DraughtsVariant variant, int square);
int draughts_column(DraughtsVariant variant, int square);

/* The square there, or 0 for one that is not in play or off the board. */
int draughts_square_at(DraughtsVariant variant, int row, int column);

/* Rows plus columns from the middle of the board, in half squares. */
int draughts_distance_from_centre(DraughtsVariant variant, int square);

typedef struct {
    char text[4];
} DraughtsSquareName;

/* "22", or "c3" where the rule set letters its squares. */
DraughtsSquareName draughts_square_name(DraughtsVariant variant, int square);

DraughtsPosition draughts_start_position(DraughtsVariant variant);

/* The start of English draughts: Red is on 1-12, and moves first. */
DraughtsPosition checkers_start_position(void);

/* The start at odds: each side has from 1 to all of its men, and gives up its foremost first. */
DraughtsPosition draughts_odds_position(DraughtsVariant variant, int dark_men, int white_men);

bool draughts_position_equal(const DraughtsPosition *a, const DraughtsPosition *b);

/* Whether a position built by hand can be played: a known variant, no square used twice or off
 * the board, no more pieces than at the start, no uncrowned man on its far row. NULL is
 * refused. Every other function takes a playable position for granted. */
bool draughts_position_check(const DraughtsPosition *position, CheckersError *error);

#ifdef __cplusplus
}
#endif

#endif
