/* The study board's state. The moves themselves are in the visit's notebook. */
#ifndef UI_SCREENS_STUDY_STATE_H
#define UI_SCREENS_STUDY_STATE_H

#include "draughts/analysis.h"
#include "ui/pickers/take_home.h"
#include "ui/state/screen.h"

enum {
    ACTION_SEEK =
        ACTION_OWN, /* by so many plies along the line; the same each time, for quick taps */
    ACTION_GO_TO,   /* a node */
    ACTION_MAIN_LINE,
    ACTION_PLAY_BEST,
    ACTION_ASK_MASTER, /* 1, or 0 to stop */
    ACTION_TURN_BOARD,
    ACTION_DELETE_MOVE,
    ACTION_NEW_BOARD,
    ACTION_READ_ON, /* from this byte of the comment */
    ACTION_SET_UP,
    /* While setting up */
    ACTION_TAKE_PIECE, /* PIECE_ flags */
    ACTION_GIVE_TURN,  /* a side */
    ACTION_FILL_BOARD, /* 1, or 0 to empty it */
    ACTION_END_SET_UP, /* 1, or 0 to cancel */
};

enum {
    DIALOG_MORE = NO_DIALOG + 1,
    DIALOG_FORK,
    DIALOG_COMMENT,
    DIALOG_TAKE_HOME,
    DIALOG_TAKE_PDN
};

/* The position itself is the board's. */
typedef struct {
    bool is_open;
    int piece;    /* that a touch puts down, as PIECE_ flags */
    bool is_full; /* the last one was refused, since its side has all that it can */
} SetUp;

typedef struct {
    Context *context;
    Notebook *notebook;
    SeatId seat;
    Board board;
    DraughtsRefusal refusal;
    bool is_full; /* the last move found no room in the notebook */
    Question question;
    int round;                 /* of thinking about this position, from 0 */
    DraughtsAnalysis analysis; /* of this position; it has no lines at first */
    SetUp set_up;
    int read_from; /* in the comment */
    TakeHome take_home;
} Analysis;

#endif
