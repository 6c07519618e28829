/* The game screen's state, and what events and controls do to it. */
#ifndef UI_SCREENS_GAME_PLAY_H
#define UI_SCREENS_GAME_PLAY_H

#include "checkers/random.h"
#include "scene/scene.h"
#include "storage/saved_game.h"
#include "ui/board/cues.h"
#include "ui/board/touch.h"
#include "ui/context/effects.h"
#include "ui/screens/game/clock.h"
#include "ui/screens/game/hint.h"

typedef enum {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_RESIGN,
    DIALOG_DRAW,
    DIALOG_LEAVE,
    DIALOG_PICKER, /* keeps the place of a picker, so that what follows can displace it */
    DIALOG_RESULT,
    /* Between two seats */
    DIALOG_WAITING, /* for the other's answer to one of these: */
    DIALOG_ALLOW_UNDO,
    DIALOG_ACCEPT_DRAW,
} GameDialog;

/* What the notice says about the last thing that happened. It stays until the next. */
typedef enum {
    REMARK_NONE,
    REMARK_REFUSAL,
    REMARK_CROWNED,
    REMARK_DRAW_DECLINED,
    REMARK_REQUEST_DECLINED
} RemarkKind;

typedef struct {
    RemarkKind kind;
    CheckersRefusal refusal;
    Millis at;
    bool for_waiting_player; /* at a table it then faces them, and leaves the mover in peace */
} Remark;

typedef struct {
    Question question;
    bool answered;
    Answer answer;
    Millis not_before; /* an instant reply could not be followed */
} Computer;

typedef struct {
    Pairing pairing;
    CheckersGame *game; /* NULL when there is none */
    Series series;      /* before this game */
    bool counts;        /* a person has moved, so it is a game played */
    bool two_seats;     /* two people sit opposite */
    Board board;
    GameClock clock;
    Cues cues;
    Dealer *dealer;
    Computer computer;
    Hint hint;
    Remark remark;
    GameDialog dialogs[SEATS];
    Millis guarded_until[SEATS]; /* while a dialog that came unasked ignores touches */
    Millis result_at;            /* when the result may be shown */
} Play;

/* Takes over `saved->game`, which may be under way, and frees any game that `play` had.
 * play_resume then sets it going. */
void play_load(Play *play, const SavedGame *saved, Dealer *dealer);
void play_resume(Play *play, bool at_table, Millis now);
void play_end(Play *play);

/* It points into `play`. */
SavedGame play_saved(const Play *play, const Choices *choices);

/* Empties `play`; the caller then owns the game. */
SavedGame play_hand_over(Play *play, const Choices *choices, Millis now);

/* Takes the game back to where it stood after so many plies. */
void play_go_back(Play *play, int plies, Millis now);

Reply play_touch(Play *play, const BoardPlace *place, const Gesture *gesture);
void play_act(Play *play, Action action, SeatId seat, Millis now);
void play_hear(Play *play, const Answer *answer);
void play_tick(Play *play, Millis now);
Effects play_effects(const Play *play);

/* For the files of this folder. */
void play_follow_game(Play *play, Millis now);
void play_ask_computer(Play *play, bool offers_draw, Millis now);

bool play_is_computer(const Play *play, CheckersSide side);
CheckersSide play_side_at(const Play *play, SeatId seat);

/* Where the controls and dialogs for a side are. */
SeatId play_seat_of(const Play *play, CheckersSide side);

bool play_can_hint(const Play *play, SeatId seat);
bool play_can_undo(const Play *play, SeatId seat);

/* Whether an undo by this seat would take back the opponent's reply with its own move. */
bool play_undoes_reply(const Play *play, SeatId seat);

/* The pieces that `side` has taken, the hops of an unfinished jump included. */
int play_captures(const Play *play, CheckersSide side);

/* With this game's result, if it has one. */
Series play_series(const Play *play);

#endif
