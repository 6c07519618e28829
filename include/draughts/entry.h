/* Entering a move as a hand does: pick a piece up, then put it down hop by hop. */
#ifndef DRAUGHTS_ENTRY_H
#define DRAUGHTS_ENTRY_H

#include "draughts/move.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The rule that forbids a pick or a step. Each is given only where that rule holds. */
typedef enum {
    DRAUGHTS_ALLOWED,
    DRAUGHTS_REFUSED_NO_PIECE,
    DRAUGHTS_REFUSED_NOT_YOUR_TURN,
    DRAUGHTS_REFUSED_BLOCKED,
    DRAUGHTS_REFUSED_MUST_CAPTURE,
    DRAUGHTS_REFUSED_FINISH_JUMP,
    DRAUGHTS_REFUSED_ONE_HOP_AT_A_TIME,
    DRAUGHTS_REFUSED_NOT_DIAGONAL,
    DRAUGHTS_REFUSED_OCCUPIED,
    DRAUGHTS_REFUSED_MEN_GO_FORWARD,
    DRAUGHTS_REFUSED_MEN_GO_ONE_SQUARE,
    DRAUGHTS_REFUSED_KINGS_GO_ONE_SQUARE,
    DRAUGHTS_REFUSED_JUMPS_OWN_PIECE,
    DRAUGHTS_REFUSED_CROWNING_ENDS_MOVE,
    DRAUGHTS_REFUSED_MOVE_IS_OVER,
    DRAUGHTS_REFUSED_NOT_STRAIGHT,
    DRAUGHTS_REFUSED_MEN_GO_BACK_ONLY_TO_CAPTURE,
    DRAUGHTS_REFUSED_MEN_GO_FORWARD_OR_SIDEWAYS,
    DRAUGHTS_REFUSED_MEN_SPARE_KINGS,
    DRAUGHTS_REFUSED_JUMPS_TWO_PIECES,
    DRAUGHTS_REFUSED_JUMPED_PIECE_BLOCKS,
    DRAUGHTS_REFUSED_TURNS_BACK,
    DRAUGHTS_REFUSED_LAND_TO_GO_ON,
    /* These four are the steps of the precedence. draughts_compulsion has their numbers. */
    DRAUGHTS_REFUSED_MOST_PIECES,
    DRAUGHTS_REFUSED_WITH_A_KING,
    DRAUGHTS_REFUSED_MOST_KINGS,
    DRAUGHTS_REFUSED_KINGS_FIRST,
    DRAUGHTS_REFUSALS /* how many there are; grows when one is added */
} DraughtsRefusal;

/* A value: copy it to try something out. A refused call changes nothing. */
typedef struct {
    DraughtsPosition position; /* before the move */
    DraughtsMove move;         /* the path so far; empty while no piece is held */
} DraughtsEntry;

DraughtsEntry draughts_entry_begin(const DraughtsPosition *position);

/* Takes up the piece on `square`, in place of any other unless a jump is under way. */
DraughtsRefusal draughts_entry_pick(DraughtsEntry *entry, int square);

/* Puts the held piece on `square`; 0 stands for a square that is not in play. */
DraughtsRefusal draughts_entry_step(DraughtsEntry *entry, int square);

/* Makes all the remaining hops to `square`, if every way of ending there has the same result. */
bool draughts_entry_finish_on(DraughtsEntry *entry, int square);

/* Whether `entry->move` is now a whole legal move. */
bool draughts_entry_is_complete(const DraughtsEntry *entry);

/* Whether the held piece has left its square. */
bool draughts_entry_has_hopped(const DraughtsEntry *entry);

/* Where the held piece now stands, or 0. */
int draughts_entry_held(const DraughtsEntry *entry);

/* Where the held piece may go next. */
DraughtsSquares draughts_entry_targets(const DraughtsEntry *entry);

/* The targets that jump the same piece as `target` and leave the same results open, itself among
 * them: it makes no difference which of them a flying king lands on. Empty for no target. */
DraughtsSquares draughts_entry_equivalents(const DraughtsEntry *entry, int target);

/* The pieces of which one must capture; in mid-jump, the held piece alone. */
DraughtsSquares draughts_entry_capturers(const DraughtsEntry *entry);

/* The pieces that have been jumped and are not yet lifted. */
DraughtsSquares draughts_entry_jumped(const DraughtsEntry *entry);

/* The board as it looks after the hops so far, with those pieces still on it and the same side
 * still to move. It is for showing: in mid-jump a man may stand uncrowned on its far row. */
DraughtsPosition draughts_entry_board(const DraughtsEntry *entry);

/* The rule in a few words of English, for error messages. */
const char *draughts_refusal_text(DraughtsRefusal refusal);

#ifdef __cplusplus
}
#endif

#endif
