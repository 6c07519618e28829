/* Whole moves: finding them and making them. */
#ifndef DRAUGHTS_MOVE_H
#define DRAUGHTS_MOVE_H

#include "draughts/position.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DRAUGHTS_MAX_PATH = DRAUGHTS_MAX_PIECES + 1, DRAUGHTS_MAX_MOVES = 1024 };

/* A move is its whole path, so two routes between the same squares are two moves. */
typedef struct {
    DraughtsSquares captured;
    uint8_t length;                  /* squares in the path: 2 for a step or a single jump */
    uint8_t path[DRAUGHTS_MAX_PATH]; /* where the piece starts, then each square it lands on */
    /* A DraughtsVariant, which says how the squares are written. Every move from the library has
     * it. Only writing reads it, so a move built by hand may be played or compared without. */
    uint8_t variant;
} DraughtsMove;

typedef struct {
    int count;
    DraughtsMove moves[DRAUGHTS_MAX_MOVES];
} DraughtsMoveList;

/* What the side to move is bound to do. */
typedef struct {
    int pieces; /* that every legal move takes, at the least; 0 if no capture is due */
    int kings;  /* the same for kings */
    /* The last step of the precedence that rules out some capture, or 0 if none does. */
    unsigned rule;
} DraughtsCompulsion;

static inline int draughts_move_from(const DraughtsMove *move)
{
    return move->path[0];
}

static inline int draughts_move_to(const DraughtsMove *move)
{
    return move->path[move->length - 1];
}

/* The square jumped on the way to path[hop], or 0 if that hop is a plain step. */
int draughts_move_jumped(DraughtsVariant variant, const DraughtsMove *move, int hop);

/* The hop on which a legal move makes a king, or 0 if it makes none. */
int draughts_move_crowning_hop(const DraughtsPosition *position, const DraughtsMove *move);

bool draughts_move_equal(const DraughtsMove *a, const DraughtsMove *b);

/* Whether two legal moves have the same ends, victims and crowning, by whatever paths. */
bool draughts_move_same_result(const DraughtsPosition *position, const DraughtsMove *a,
                               const DraughtsMove *b);

/* Calls `visit` with every legal path, in a fixed order. A flying king can have thousands. */
typedef void DraughtsVisitor(void *context, const DraughtsMove *move);
void draughts_each_path(const DraughtsPosition *position, DraughtsVisitor *visit, void *context);

/* Lists the first path to each result, and returns their count. With none, the side has lost.
 * Should there be over DRAUGHTS_MAX_MOVES the rest are left out, though they stay legal. */
int draughts_legal_moves(const DraughtsPosition *position, DraughtsMoveList *list);

bool draughts_move_is_legal(const DraughtsPosition *position, const DraughtsMove *move);

/* Both are much cheaper than listing the moves. */
bool draughts_can_move(const DraughtsPosition *position);
bool draughts_must_capture(const DraughtsPosition *position);

/* The pieces of the side to move that have a legal capture. If there are any, one of them must. */
DraughtsSquares draughts_capturers(const DraughtsPosition *position);

DraughtsCompulsion draughts_compulsion(const DraughtsPosition *position);

/* The position after a legal move. */
DraughtsPosition draughts_after(const DraughtsPosition *position, const DraughtsMove *move);

/* Whether a legal move captures or takes a man forward, and so can never be reversed. */
bool draughts_move_is_progress(const DraughtsPosition *position, const DraughtsMove *move);

/* The number of lines of play `depth` plies long. `merged` counts one move for each result, and
 * not one for each path. */
uint64_t draughts_perft(const DraughtsPosition *position, int depth, bool merged);

#ifdef __cplusplus
}
#endif

#endif
