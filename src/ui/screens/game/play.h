/* The game screen's state, and what events and controls do to it. */
#ifndef UI_SCREENS_GAME_PLAY_H
#define UI_SCREENS_GAME_PLAY_H

#include "ui/board/touch.h"
#include "ui/coaching/hint.h"
#include "ui/pickers/take_home.h"
#include "ui/screens/game/clock.h"
#include "ui/state/screen.h"

enum {
    ACTION_UNDO = ACTION_OWN,
    ACTION_HINT,
    ACTION_RESIGN, /* a side */
    ACTION_DRAW,
    ACTION_CONSENT, /* 1 or 0 */
    ACTION_PAUSE,   /* 1, or 0 to go on */
    ACTION_REMATCH,
    ACTION_PLAY_NEXT, /* a level */
};

typedef enum {
    DIALOG_MENU = NO_DIALOG + 1,
    DIALOG_RESIGN,
    DIALOG_DRAW,
    DIALOG_LEAVE,
    DIALOG_PAUSED,
    DIALOG_TAKE_HOME,
    DIALOG_TAKE_PDN,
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
    DraughtsRefusal refusal;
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
    const Venue *venue;
    Visit *visit;
    Requests *requests;
    Pairing pairing; /* these three are the visit's */
    const DraughtsGame *game;
    DraughtsVariant variant;
    bool two_seats; /* two people sit opposite */
    bool has_opening;
    DraughtsMove opening[CHECKERS_OPENING_PLIES]; /* that led to its first position */
    Board board;
    GameClock clock;
    Computer computer;
    Hint hint;
    bool keeps_master; /* since a hint was asked for, so that the next need not wait for it */
    Remark remark;
    Millis result_at; /* when the result may be shown */
    Millis result_guarded_until[SEATS];
    Millis celebrated_at; /* NEVER unless a person has just won */
    TakeHome take_home;
} Play;

/* Sets the visit's game going. */
void play_open(Play *play, Context *context, Millis now);
void play_close(Play *play, Millis now);

InputResult play_touch(Play *play, const BoardPlace *place, const Gesture *gesture);
void play_hear(Play *play, const Answer *answer);
void play_tick(Play *play, Millis now);
void play_status(const Play *play, ScreenStatus *status);

/* The game has changed: brings all else into line with it. */
void play_follow_game(Play *play, Millis now);

/* Runs the mover's clock, unless the game is paused or they are being asked something. */
void play_follow_clock(Play *play, Millis now);
void play_ask_computer(Play *play, bool offers_draw, Millis now);

/* In place of all that is open for the seat. */
void play_show_dialog(Play *play, SeatId seat, int dialog, Millis guarded_until);
int play_dialog(const Play *play, SeatId seat);

bool play_is_computer(const Play *play, CheckersSide side);

/* Where the controls and dialogs for a side are. */
SeatId play_seat_of(const Play *play, CheckersSide side);

/* The pieces that `side` has taken, the hops of an unfinished jump included. */
int play_captures(const Play *play, CheckersSide side);

/* Once a game against the adaptive opponent is over; otherwise, or if it saw too little, 0. */
int play_rung_played_like(const Play *play);

bool play_is_won_by_person(const Play *play);

/* With this game's result, if it has one. */
Series play_series(const Play *play);

#endif
