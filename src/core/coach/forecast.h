/* The play that Master expects. Each call is false if it was stopped or memory is out. */
#ifndef CORE_COACH_FORECAST_H
#define CORE_COACH_FORECAST_H

#include "core/search/master.h"
#include "draughts/coach.h"

/* Of a lead. The chance of winning, with a draw as half, changes by half as many points. */
enum {
    DECISIVE_LEAD = 60, /* past this, the game is hardly in doubt */
    SERIOUS_LOSS = 50,  /* makes any move a mistake */
    CLEAR_LOSS = 40,    /* makes an answer to a problem the weaker one */
    PIECE_LOSS = 30,    /* makes it a mistake to lose a piece */
    SLIGHT_LOSS = 8,    /* less may be only the difference between two searches */
};

/* Of a score. */
enum {
    REAL_PIECE = CHECKERS_SCORE_MAN / 2, /* one that costs less than this has bought something */
    CERTAIN_SCORE = CHECKERS_SCORE_KNOWN_WIN * 3 / 4,
};

typedef struct {
    DraughtsLine line;
    int score, lead; /* for the side that begins it */
} Forecast;

/* Also false if there is no legal move. */
bool draughts_forecast(const CheckersRequest *request, Forecast *forecast);

/* The line begins with `move`, which is legal. */
bool draughts_forecast_move(const CheckersRequest *before, const DraughtsMove *move,
                            Forecast *forecast);

/* The same with no search, from the forecast of the position that the move leads to. */
Forecast draughts_forecast_through(const CheckersRequest *before, const DraughtsMove *move,
                                   const Forecast *next);

/* For the side that begins it, from the request's position. */
CheckersVerdict draughts_certain_result(const CheckersRequest *request, const Forecast *forecast);

/* The same request for a very short search, or for one long enough to overrule its own. */
CheckersRequest draughts_quick_request(const CheckersRequest *request);
CheckersRequest draughts_longer_request(const CheckersRequest *request);

#endif
