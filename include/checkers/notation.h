/* Positions and moves as text. */
#ifndef CHECKERS_NOTATION_H
#define CHECKERS_NOTATION_H

#include "checkers/move.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CHECKERS_FEN_SIZE = 112,
    CHECKERS_MOVE_TEXT_SIZE = 32,
    CHECKERS_MAX_NOTATION = 1024, /* bytes; longer input is refused unread */
};

/* Text is returned by value, so `checkers_fen(&position).text` can be an argument. */
typedef struct {
    char text[CHECKERS_FEN_SIZE];
} CheckersFen;

typedef struct {
    char text[CHECKERS_MOVE_TEXT_SIZE];
} CheckersMoveText;

/* Like "B:W18,K30:B1,14": the side to move, White's squares, then Red's, which FEN calls B. */
CheckersFen checkers_fen(const CheckersPosition *position);

/* Also takes any letter case and order, spaces, ranges ("1-12"), a final dot, quotes, and a whole
 * [FEN "..."] tag. Leaves `position` alone on failure. Here and below, a NULL text is refused. */
bool checkers_fen_parse(const char *text, CheckersPosition *position, CheckersError *error);

/* The whole path: "11-15", "9x18x27". */
CheckersMoveText checkers_move_text(const CheckersMove *move);

/* Reads a legal move: its whole path, or a jump's two ends if only one route joins them. For an
 * illegal move the error names the rule. */
bool checkers_move_parse(const CheckersPosition *position, const char *text, CheckersMove *move,
                         CheckersError *error);

#ifdef __cplusplus
}
#endif

#endif
