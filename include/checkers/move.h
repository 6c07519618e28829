/* Whole moves: finding them and making them. */
#ifndef CHECKERS_MOVE_H
#define CHECKERS_MOVE_H

#include "checkers/position.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CHECKERS_MAX_PATH = 10,   /* a jump can reach nine pieces at most */
    CHECKERS_MAX_MOVES = 128, /* more than any position has */
};

/* A move is its whole path, so two routes between the same squares are two moves. */
typedef struct {
    CheckersSquares captured;
    uint8_t length;                  /* squares in the path: 2 for a step or a single jump */
    uint8_t path[CHECKERS_MAX_PATH]; /* where the piece starts, then each square it lands on */
} CheckersMove;

typedef struct {
    int count;
    CheckersMove moves[CHECKERS_MAX_MOVES];
} CheckersMoveList;

static inline int checkers_move_from(const CheckersMove *move)
{
    return move->path[0];
}

static inline int checkers_move_to(const CheckersMove *move)
{
    return move->path[move->length - 1];
}

/* The square jumped on the way to path[hop], or 0 if that hop is a plain step. */
int checkers_move_jumped(const CheckersMove *move, int hop);

bool checkers_move_equal(const CheckersMove *a, const CheckersMove *b);

/* Lists the legal moves in a fixed order and returns their count. With none, the side has lost. */
int checkers_legal_moves(const CheckersPosition *position, CheckersMoveList *list);

bool checkers_move_is_legal(const CheckersPosition *position, const CheckersMove *move);

/* Whether the side to move has any legal move; much cheaper than listing them. */
bool checkers_can_move(const CheckersPosition *position);

/* The pieces of the side to move that can capture. If there are any, one of them must. */
CheckersSquares checkers_capturers(const CheckersPosition *position);

/* The position after a legal move. */
CheckersPosition checkers_after(const CheckersPosition *position, const CheckersMove *move);

/* Whether a legal move makes a king. */
bool checkers_move_crowns(const CheckersPosition *position, const CheckersMove *move);

/* Whether a legal move captures or moves a man, and so restarts the count towards a draw. */
bool checkers_move_is_progress(const CheckersPosition *position, const CheckersMove *move);

/* The number of move paths `depth` plies long. */
uint64_t checkers_perft(const CheckersPosition *position, int depth);

#ifdef __cplusplus
}
#endif

#endif
