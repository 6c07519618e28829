/* What Master makes of a position or a move, as data for others to put into words.
 *
 * Each call takes a request as checkers_choose_move does, and uses Master whatever its level. It
 * returns false if there is no legal move, memory is out, or it was stopped. */
#ifndef CHECKERS_COACH_H
#define CHECKERS_COACH_H

#include "checkers/engine.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a line of play achieves for the side that begins it. */
typedef enum {
    CHECKERS_IS_SOUND, /* nothing below, within sight */
    CHECKERS_SAVES_A_PIECE,
    CHECKERS_GETS_A_KING,
    CHECKERS_WINS_A_PIECE,
    CHECKERS_TWO_FOR_ONE,
    CHECKERS_WINS_THE_GAME,
} CheckersMotive;

typedef struct {
    int length;
    CheckersMove moves[CHECKERS_LONGEST_LINE];
} CheckersLine;

typedef struct {
    CheckersLine line; /* the best move, and play on to where the motive shows */
    CheckersMotive motive;
    int score;
} CheckersAdvice;

bool checkers_advise(const CheckersRequest *request, CheckersAdvice *advice);

/* A lead is a score held to this, which is as good as won. */
enum { CHECKERS_FULL_LEAD = CHECKERS_SCORE_MAN, CHECKERS_TURNING_POINTS = 3 };

typedef struct {
    int lead;            /* Red's, after the move */
    int thrown_away;     /* of the mover's lead; 0 unless that changed the likely result */
    CheckersAdvice best; /* in place of the move */
    int swing;           /* what the move added to Red's lead, however little, against `best` */
} CheckersMoveReview;

/* Costs up to two searches, and up to six more to confirm a mistake. Going through a game from its
 * end, with one Master, lets each search profit from those of later positions. */
bool checkers_review_move(const CheckersRequest *before, const CheckersMove *played,
                          CheckersMoveReview *review);

/* Finds the worst of `count` moves, and returns how many there are. `found` is in the game's order.
 */
int checkers_turning_points(const CheckersMoveReview *reviews, int count,
                            int found[CHECKERS_TURNING_POINTS]);

/* The turning points or, in a game lost without one, the loser's largest slips. */
int checkers_moves_to_show(const CheckersMoveReview *reviews, int count,
                           int found[CHECKERS_TURNING_POINTS]);

#ifdef __cplusplus
}
#endif

#endif
