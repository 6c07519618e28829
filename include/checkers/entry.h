/* Entering a move as a hand does: pick a piece up, then put it down hop by hop. */
#ifndef CHECKERS_ENTRY_H
#define CHECKERS_ENTRY_H

#include "checkers/move.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The rule that forbids a pick or a step. */
typedef enum {
    CHECKERS_ALLOWED,
    CHECKERS_REFUSED_NO_PIECE,
    CHECKERS_REFUSED_NOT_YOUR_TURN,
    CHECKERS_REFUSED_BLOCKED,
    CHECKERS_REFUSED_MUST_CAPTURE,
    CHECKERS_REFUSED_FINISH_JUMP,
    CHECKERS_REFUSED_ONE_HOP_AT_A_TIME,
    CHECKERS_REFUSED_NOT_DIAGONAL,
    CHECKERS_REFUSED_OCCUPIED,
    CHECKERS_REFUSED_MEN_GO_FORWARD,
    CHECKERS_REFUSED_MEN_GO_ONE_SQUARE,
    CHECKERS_REFUSED_KINGS_GO_ONE_SQUARE,
    CHECKERS_REFUSED_JUMPS_OWN_PIECE,
    CHECKERS_REFUSED_CROWNING_ENDS_MOVE,
    CHECKERS_REFUSED_MOVE_IS_OVER,
} CheckersRefusal;

/* A value: copy it to try something out. A refused call changes nothing. */
typedef struct {
    CheckersPosition position; /* before the move */
    CheckersMove move;         /* the path so far; empty while no piece is held */
} CheckersEntry;

CheckersEntry checkers_entry_begin(const CheckersPosition *position);

/* Takes up the piece on `square`, in place of any other unless a jump is under way. */
CheckersRefusal checkers_entry_pick(CheckersEntry *entry, int square);

/* Puts the held piece on `square`; 0 stands for a light square. */
CheckersRefusal checkers_entry_step(CheckersEntry *entry, int square);

/* Whether `entry->move` is now a whole legal move. */
bool checkers_entry_is_complete(const CheckersEntry *entry);

/* Whether the held piece has left its square. */
bool checkers_entry_has_hopped(const CheckersEntry *entry);

/* Where the held piece now stands, or 0. */
int checkers_entry_held(const CheckersEntry *entry);

/* Where the held piece may go next. */
CheckersSquares checkers_entry_targets(const CheckersEntry *entry);

/* The pieces of which one must capture; in mid-jump, the held piece alone. */
CheckersSquares checkers_entry_capturers(const CheckersEntry *entry);

/* The board as it looks after the hops so far, with the same side still to move. */
CheckersPosition checkers_entry_board(const CheckersEntry *entry);

/* The rule in a few words of English, for error messages. */
const char *checkers_refusal_text(CheckersRefusal refusal);

#ifdef __cplusplus
}
#endif

#endif
