/* The play that Master expects. Each call is false if it was stopped or memory is out. */
#ifndef CORE_COACH_FORECAST_H
#define CORE_COACH_FORECAST_H

#include "base/minmax.h"
#include "core/search/master.h"
#include "draughts/coach.h"

enum {
    DECISIVE_LEAD = 45, /* past this, the side ahead should win */
    SERIOUS_LOSS = 32,  /* a man given away in the opening costs about 50 */
    SLIGHT_LOSS = 6,    /* less may be only the difference between two searches */
    CERTAIN_SCORE = CHECKERS_SCORE_KNOWN_WIN * 3 / 4,
};

typedef struct {
    DraughtsLine line;
    int score; /* for the side that begins it */
} Forecast;

/* Also false if there is no legal move. */
bool draughts_forecast(const CheckersRequest *request, Forecast *forecast);

/* The line begins with `move`, which is legal. */
bool draughts_forecast_move(const CheckersRequest *before, const DraughtsMove *move,
                            Forecast *forecast);

/* For the side that begins it, from the request's position. */
CheckersVerdict draughts_certain_result(const CheckersRequest *request, const Forecast *forecast);

/* The same request for a very short search, or for one long enough to overrule its own. */
CheckersRequest draughts_quick_request(const CheckersRequest *request);
CheckersRequest draughts_longer_request(const CheckersRequest *request);

static inline int lead_of_score(int score)
{
    return clamp_int(score, -CHECKERS_FULL_LEAD, CHECKERS_FULL_LEAD);
}

#endif
