/* What Master makes of a position or a move, as data for others to put into words.
 *
 * Each call that takes a request uses Master, whatever the level. Besides the request's own search
 * it makes a few very short ones. It returns false if there is no legal move, memory is out, or it
 * was stopped. Red is the dark side. */
#ifndef DRAUGHTS_COACH_H
#define DRAUGHTS_COACH_H

#include "checkers/engine.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A lead is the expected result: CHECKERS_FULL_LEAD for a sure win, its negative for a sure loss,
 * and 0 for an even game. The coach judges by it, since a man counts for most in a close game. */
enum { CHECKERS_FULL_LEAD = 100, CHECKERS_TURNING_POINTS = 3 };

/* From this lead on, the side ahead should win. */
enum { DRAUGHTS_CLEAR_LEAD = 70 };

/* For one of Master's scores, by a curve that is fitted to its games in that rule set. */
int draughts_lead_of_score(DraughtsVariant variant, int score);

typedef struct {
    int length;
    DraughtsMove moves[CHECKERS_LONGEST_LINE];
} DraughtsLine;

/* Why a move is good. Men and kings count alike as pieces, and a gain is what is left once those
 * just lost are made good. "By force" is against every defence. A shot is a gain by force that
 * begins with a piece offered, and leaves the other side nothing but captures. */
typedef enum {
    DRAUGHTS_IS_SOUND,           /* none of the rest */
    DRAUGHTS_HOLDS_OUT,          /* the same, in a game that looks lost */
    DRAUGHTS_ONLY_MOVE,          /* every legal path has the same result */
    DRAUGHTS_WINS_THE_GAME,      /* within 15 plies */
    DRAUGHTS_TWO_FOR_ONE,        /* a gain by force, and the line gives one and takes two */
    DRAUGHTS_WINS_A_PIECE,       /* any other gain by force, of one piece or more */
    DRAUGHTS_SHOULD_WIN_A_PIECE, /* the line gains, but is too long to be proved */
    DRAUGHTS_TAKES_BACK,         /* it is behind in an exchange, and captures now or by force */
    DRAUGHTS_GETS_A_KING,        /* by force, at no cost, within 5 plies */
    DRAUGHTS_SAVES_A_PIECE,      /* which is attacked, and which another move loses */
    DRAUGHTS_ONLY_SAFE_MOVE,     /* every other loses a piece by force */
    DRAUGHTS_AVOIDS_A_SHOT,      /* which another move allows */
    DRAUGHTS_TRADES_WHEN_AHEAD,  /* an even exchange at once, with more pieces and the lead */
    DRAUGHTS_TRADES,             /* any other exchange at once of like for like */
    DRAUGHTS_ATTACKS_A_PIECE,    /* and would win it, were it to move again */
    DRAUGHTS_SETS_A_TRAP,      /* a reply that looks safe allows a shot; not so after every move */
    DRAUGHTS_HOLDS_THE_CENTRE, /* it enters the two middle rows, off the two outer columns */
    DRAUGHTS_BACKS_UP,         /* it fills the square on which a jump over a forward man lands */
    DRAUGHTS_KEEPS_THE_BACK_ROW, /* of two men or more, and every move from there is worse */
    DRAUGHTS_RUNS_FOR_A_KING,    /* a man goes forward, past the last man that could stop it */
    DRAUGHTS_CLOSES_IN,          /* with more pieces, a short king nears the nearest enemy */
    DRAUGHTS_REASONS             /* how many there are; grows when one is added */
} DraughtsReason;

/* How much is won, for TWO_FOR_ONE, WINS_A_PIECE and SHOULD_WIN_A_PIECE. Otherwise all zero. */
typedef struct {
    int pieces;
    bool king; /* a man is crowned as well */
} DraughtsGain;

typedef struct {
    DraughtsLine line; /* the best move, and play on to where the reason shows */
    DraughtsReason reason;
    int score;
    /* Play from the same position that must be avoided, or else empty. For a trap it is the best
     * move, the reply that falls for it, and the shot. Otherwise it is another move and its
     * loss. */
    DraughtsLine warning;
    CheckersVerdict result; /* for the mover: known by the databases, or seen to the end */
    DraughtsGain gain;      /* as sure as the reason is; the line may show more */
} DraughtsAdvice;

bool draughts_advise(const CheckersRequest *request, DraughtsAdvice *advice);

/* The same for a legal move of the caller's, such as the one that a problem's author gives. */
bool draughts_advise_move(const CheckersRequest *before, const DraughtsMove *move,
                          DraughtsAdvice *advice);

/* What the opponent gets by a legal line that begins with a move in the request's position:
 * WINS_THE_GAME, TWO_FOR_ONE, WINS_A_PIECE, GETS_A_KING or IS_SOUND. It reads the line alone, with
 * no search, and cuts it off where that shows. */
DraughtsReason draughts_line_cost(const CheckersRequest *before, DraughtsLine *line);

typedef enum {
    DRAUGHTS_BACKFIRES, /* the other side then wins pieces or the game */
    DRAUGHTS_IS_LEVEL,  /* it takes back, trades, or takes what was well sacrificed */
    DRAUGHTS_PAYS,      /* it wins pieces, a king or the game */
} DraughtsWorth;

/* What a legal capture or crowning comes to. It takes under a millisecond with a small Master of
 * its own, whatever the request's. If memory is out, the move is level. */
DraughtsWorth draughts_move_worth(const CheckersRequest *before, const DraughtsMove *move);

typedef enum {
    DRAUGHTS_COSTS_NOTHING_YET, /* the line is then just the opponent's reply */
    DRAUGHTS_COSTS_A_KING,      /* the opponent crowns a man */
    DRAUGHTS_COSTS_A_PIECE,     /* the opponent captures */
} DraughtsCostKind;

typedef struct {
    DraughtsCostKind kind;
    DraughtsLine line; /* from the opponent's reply on */
} DraughtsCost;

/* What the move that led to `position` costs. It tries every line of three plies, and then
 * captures, without Master: instant with a lesson's few pieces, but slow on a full board. */
DraughtsCost draughts_quick_cost(const DraughtsPosition *position);

typedef struct {
    CheckersSide mover;
    int lead, best_lead; /* Red's, after the move and after `best` */
    int thrown_away;     /* of the mover's lead; 0 unless that changed the likely result */
    int swing;           /* what the move added to Red's lead, however little, against `best` */
    bool is_best;
    bool stands_out;       /* it is best, no recapture, and every other move is a mistake */
    bool avoids_a_mistake; /* it is no mistake or recapture itself, and another move is a mistake */
    DraughtsAdvice best;   /* its reason is never one that the move played shares */
    DraughtsLine sequel;   /* the move, and best play on to where its cost shows */
    DraughtsReason cost;   /* see draughts_line_cost; IS_SOUND if `best` costs as much */
    DraughtsGain loss;     /* the opponent's gain by that */
    int score;             /* Red's, after the move */
} DraughtsMoveReview;

/* For a legal move. It costs up to two searches, and up to six more to confirm a mistake. */
bool draughts_review_move(const CheckersRequest *before, const DraughtsMove *played,
                          DraughtsMoveReview *review);

/* The same for `count` plies of a game from the `first`, counted from 0, at half the cost. Of `how`
 * it uses only `master`, `limits` and `stop`. Also false if the game has no such plies. */
bool draughts_review_moves(const CheckersRequest *how, const DraughtsGame *game, int first,
                           int count, DraughtsMoveReview *reviews);

/* Finds the worst mistakes among `count` moves or, in a game lost without one, the loser's largest
 * slips. Only the movers in `sides` count, which has the bit `1 << side` for each. Returns how
 * many there are, and `found` is in the game's order. */
int draughts_moves_to_show(const DraughtsMoveReview *reviews, int count, unsigned sides,
                           int found[CHECKERS_TURNING_POINTS]);

/* What a problem asks of the side to move. */
typedef enum { DRAUGHTS_TO_WIN, DRAUGHTS_TO_DRAW, DRAUGHTS_TO_PLAY_BEST } DraughtsAim;

typedef enum {
    DRAUGHTS_UNJUDGED,
    DRAUGHTS_FAILS,    /* for certain: by the databases, or a loss seen to its end */
    DRAUGHTS_WEAKER,   /* nothing is certain, but another move looks much better */
    DRAUGHTS_NO_WORSE, /* no other move does much better, or this one looks enough */
    DRAUGHTS_SUCCEEDS, /* for certain or, for a win, by a clear lead */
} DraughtsVerdict;

typedef struct {
    DraughtsVerdict verdict;
    DraughtsLine reply; /* best play after the move; empty if the game is over */
} DraughtsAttempt;

/* Judges a legal move as the answer to a problem. It costs as much as a review. */
bool draughts_judge_attempt(const CheckersRequest *before, const DraughtsMove *move,
                            DraughtsAim aim, DraughtsAttempt *attempt);

#ifdef __cplusplus
}
#endif

#endif
