/* What the study board's files share. The moves themselves are in the visit's notebook. */
#ifndef UI_SCREENS_STUDY_STUDY_H
#define UI_SCREENS_STUDY_STUDY_H

#include "draughts/analysis.h"
#include "ui/pickers/take_home.h"
#include "ui/state/notebook.h"
#include "ui/state/screen.h"
#include "ui/widgets/board_place.h"
#include "ui/widgets/button.h"
#include "ui/widgets/move_list.h"
#include "ui/widgets/stage.h"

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

/* layout.c */

enum { BUTTONS_ACROSS = 4, ANALYSIS_BUTTONS = 2 * BUTTONS_ACROSS };

typedef enum { MASTER_ABSENT, MASTER_FOLDED, MASTER_OPEN } MasterRoom;

typedef struct {
    BoardPlace board;
    Rect title, subtitle, master, notice, moves;
    Rect buttons[ANALYSIS_BUTTONS];
    int gap;
} AnalysisLayout;

/* Only the notice gives way to Master, so that no control moves. */
AnalysisLayout analysis_layout(const Stage *stage, DraughtsVariant variant, CheckersSide near,
                               MasterRoom master);

/* set_up.c */

/* For ACTION_SET_UP and the actions after it, but the last. */
void set_up_act(Analysis *state, Action action);

Reply set_up_touch(Analysis *state, const BoardPlace *place, const Gesture *gesture);

/* A piece whose finger has been lost goes back. */
void set_up_tick(Analysis *state);

void set_up_draw(const View *view, const AnalysisLayout *layout, const Analysis *state);

/* master_panel.c */

void master_panel_draw(const View *view, Rect rect, const Analysis *state);

/* dialogs.c */

void analysis_draw_dialog(const View *view, const void *any_state, const Overlay *overlay,
                          const Rect *own);

enum { TOOLS_AT_HAND = 2 /* the rest are under "More" */, MOST_TOOLS = 8 };

/* What can be done with the position or the game, the likeliest first. Returns how many. */
int list_tools(const View *view, const Analysis *state, Button tools[MOST_TOOLS]);

/* draw.c */

void analysis_draw(const View *any_view, const void *any_state);

MoveList analysis_moves(const Notebook *notebook);

#endif
