/* The game screen's state, and what its files share. */
#ifndef UI_SCREENS_GAME_GAME_H
#define UI_SCREENS_GAME_GAME_H

#include "i18n/language.h"
#include "scene/sprite.h"
#include "ui/board/touch.h"
#include "ui/coaching/hint.h"
#include "ui/pickers/take_home.h"
#include "ui/state/screen.h"
#include "ui/widgets/board_place.h"
#include "ui/widgets/button.h"
#include "ui/widgets/dialog.h"
#include "ui/words/words.h"

/* clock.c */

typedef struct {
    bool used, running;
    CheckersSide side; /* whose time runs */
    Millis since;
    int left_ms[2];       /* as of `since` */
    int turn_start_ms[2]; /* what each had when their latest turn began */
    int increment_ms;
} GameClock;

void game_clock_stop(GameClock *clock, Millis now);

/* Starts a stopped clock. `start` may be still to come. */
void game_clock_run(GameClock *clock, CheckersSide side, Millis start);

/* Stops it as a move is made, and adds the increment if it was running. */
void game_clock_press(GameClock *clock, Millis now);

/* A move of that side has been taken back, and with it goes its increment. */
void game_clock_remove_increment(GameClock *clock, CheckersSide side);

int game_clock_left(const GameClock *clock, CheckersSide side, Millis now);

/* When the running side's time is up, or NEVER. */
Millis game_clock_expires_at(const GameClock *clock);

enum {
    ACTION_UNDO = ACTION_OWN,
    ACTION_HINT,   /* 1 once both have agreed to it */
    ACTION_RESIGN, /* a side */
    ACTION_DRAW,
    ACTION_CONSENT, /* 1 or 0 */
    ACTION_PAUSE,   /* 1, or 0 to go on */
    ACTION_REMATCH,
    ACTION_PLAY_NEXT, /* a level */
    ACTION_ASK_TO_END,
    ACTION_SWAP_COLOURS,
    ACTION_PICK_OPENING,
    ACTION_CHOOSE_MATCH, /* its games */
    ACTION_NEXT_PLAYER,
    ACTION_JOIN_QUEUE,
    ACTION_LEAVE_QUEUE, /* a place in it */
};

typedef enum {
    DIALOG_MENU = NO_DIALOG + 1,
    DIALOG_RESIGN,
    DIALOG_DRAW,
    DIALOG_LEAVE,
    DIALOG_HINT,
    DIALOG_CLOCK,
    DIALOG_ODDS,
    DIALOG_MATCH,
    DIALOG_QUEUE,
    DIALOG_PAUSED,
    DIALOG_TAKE_HOME,
    DIALOG_TAKE_PDN,
    /* Between two seats */
    DIALOG_WAITING, /* for the other's answer to one of these: */
    DIALOG_ALLOW_UNDO,
    DIALOG_ALLOW_HINT,
    DIALOG_ACCEPT_DRAW,
    DIALOG_ACCEPT_END,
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
    bool for_waiting_player; /* at a table, it is then shown to them and not to the mover */
} Remark;

typedef struct {
    Question question;
    bool answered;
    Answer answer;
    Millis not_before; /* a person could not follow an instant reply */
} Computer;

/* What the computer opponent says of the last move or two. */
typedef struct {
    Mood mood;
    const char *english; /* NULL for nothing */
} Comment;

typedef struct {
    const Venue *venue;
    Visit *visit;
    Requests *requests;
    Forethought *forethought;
    Pairing pairing; /* these three are the visit's */
    const DraughtsGame *game;
    DraughtsVariant variant;
    bool two_seats;                    /* two people sit opposite */
    bool has_usual_start, must_set_up; /* again, since a choice has changed */
    bool has_opening;
    DraughtsMove opening[CHECKERS_OPENING_PLIES]; /* that led to its first position */
    Board board;
    GameClock clock;
    Computer computer;
    Hint hint;
    bool keeps_master; /* since a hint was asked for, so that the next need not wait for it */
    Remark remark;
    Comment comment;
    DraughtsMove shown_move; /* to a newcomer who hesitates, */
    Millis hand_at;          /* from then on; otherwise NEVER */
    Millis result_at;        /* when the result may be shown */
    Millis result_guarded_until[SEATS];
    Millis celebrated_at; /* NEVER unless a person has just won */
    TakeHome take_home;
} Play;

/* play.c */

/* Starts or resumes the visit's game. */
bool play_open(void *state, Context *context, ScreenOpening opening, Millis now);
void play_close(void *state, Millis now);

InputResult play_touch(Play *play, const BoardPlace *place, const Gesture *gesture);
void play_hear(void *state, const Answer *answer, Millis now);
void play_tick(void *state, Millis now);
void play_status(const void *state, ScreenStatus *status);

/* Updates the board, the clock and the dialogs after a change to the game. */
void play_game_changed(Play *play, Millis now);

/* Runs the mover's clock, unless the game is paused or they are being asked something. */
void play_update_clock(Play *play, Millis now);
void play_ask_computer(Play *play, bool offers_draw, Millis now);

/* Replaces whatever overlays the seat has open. */
void play_show_dialog(Play *play, SeatId seat, int dialog, Millis guarded_until);
int play_dialog(const Play *play, SeatId seat);

/* False where two people share one seat, so that "you" could mean either. */
static inline bool play_seat_has_side(const Play *play)
{
    return play->pairing.computer || play->two_seats;
}

bool play_is_computer(const Play *play, CheckersSide side);

/* Where the controls and dialogs for a side are. */
SeatId play_seat_of(const Play *play, CheckersSide side);

/* The pieces that `side` has taken, the hops of an unfinished jump included. */
int play_captures(const Play *play, CheckersSide side);

/* The rung that the adaptive opponent rates the visitor at, once their game is over. Otherwise, or
 * if it saw too few moves or has won, 0. */
int play_rung_played_like(const Play *play);

bool play_is_won_by_person(const Play *play);

/* Where two share a seat, whether either has. */
bool play_seat_has_won(const Play *play, SeatId seat);

/* Somebody who has hardly played here, and has chosen nothing that a player would. */
bool play_has_newcomer(const Play *play);

/* Whether the colours, the clock and the like may still be chosen. */
bool play_can_set_up(const Play *play);

static inline bool play_is_match(const Play *play)
{
    return play->visit->game.series.games;
}

/* controls.c */

void play_act(void *state, Action action, SeatId seat, Millis now);

bool play_can_hint(const Play *play, SeatId seat);
bool play_can_undo(const Play *play, SeatId seat);

/* Whether an undo by this seat would take back the opponent's reply with its own move. */
bool play_undoes_reply(const Play *play, SeatId seat);

/* layout.c */

/* With two seats, each has this same layout in its own view. */
typedef struct {
    BoardPlace board;
    Rect notice;
    Rect own;      /* for the buttons, the result, and whatever has no other room */
    Rect players;  /* may be empty */
    bool is_strip; /* those two lie along the board's ends, and not beside it */
    Rect dialogs;  /* with two seats */
} GameLayout;

GameLayout game_layout(const Stage *stage, bool two_seats, CheckersSide near);

/* words.c */

typedef struct {
    Phrase phrase;
    bool urgent; /* it states a rule, and not just whose turn it is */
    bool is_win; /* a person has won */
} Notice;

/* For the player to move, who sits in `seat`. */
Notice words_notice(const Play *play, const Language *language, SeatId seat, Millis now);

/* For the one who sits opposite them; usually empty. */
Notice words_waiting_notice(const Play *play, const Language *language, SeatId seat);

/* The computer's move is in the game at once, but is not over until it has been seen. */
bool computer_is_moving(const Play *play, Millis now);

/* comment.c */

/* It may take a very short search, so it is asked once for each position and not for each frame. */
Comment comment_on_game(const Play *play);

/* reaction.c */

typedef struct {
    Mood mood;
    Phrase words; /* usually empty */
} Reaction;

/* It follows from the game alone, so Undo takes it back with the move. */
Reaction reaction_to_game(const Play *play, const Language *language, Millis now);

/* card.c */

typedef struct {
    CheckersSide side;
    const Box *box, *tray; /* the second may be NULL */
} Card;

Card card_add(Box *parent, const View *view, const Play *play, CheckersSide side, bool is_strip,
              int width);

/* Once its layout is drawn. Returns where the side's next captured piece goes, in the window. */
Point card_finish(const View *view, const Play *play, Card card);

bool play_has_the_move(const Play *play, CheckersSide side, Millis now);
const char *player_name(const View *view, const Play *play, CheckersSide side);
Figure player_figure(const Play *play, CheckersSide side, Mood mood);

/* set_up.c */

void set_up_add(Box *parent, const View *view, const Play *play, bool is_strip);

/* `own` is as for draw_modal_dialog. */
void clock_dialog_draw(const View *view, const Play *play, const Rect *own);
void odds_dialog_draw(const View *view, const Rect *own);

/* match.c */

/* CHECKERS_IN_PLAY unless a match of several games has just ended. The second is for then. */
CheckersOutcome play_match_outcome(const Play *play);
Phrase match_words(const View *view, const Play *play);

/* Empty unless it is a match of several games. */
Phrase match_progress_words(const Language *language, const Play *play);

Button match_button(const View *view, ButtonLook look);
void match_dialog_draw(const View *view, const Play *play, const Rect *own);

/* result.c */

void game_draw_result(const View *view, Rect room, const Play *play, bool is_strip);

/* panel.c */

/* Sets the `trays` of those whose cards it draws, as card_finish does. */
void game_draw_panel(const View *view, const GameLayout *layout, const Play *play, Point trays[2]);

/* buttons.c */

Button game_undo_button(const View *view, const Play *play);
Button game_home_button(const View *view, const Play *play);
Button game_menu_button(const View *view, ButtonLook look);

/* It offers a draw, or claims one. */
Button game_draw_button(const View *view, const Play *play);

/* draw.c */

void game_draw(const View *view, const void *state);

/* dialogs.c */

void game_draw_dialog(const View *view, const void *state, const Overlay *overlay, const Rect *own);

#endif
