/* Master's move beside the others, while a reason is sought for it. */
#ifndef CORE_COACH_REASONS_H
#define CORE_COACH_REASONS_H

#include "core/coach/forecast.h"
#include "core/coach/line.h"

typedef struct {
    CheckersRequest glance; /* for very short searches of the position */
    const DraughtsPosition *position;
    DraughtsPosition after;
    const Forecast *best;
    const DraughtsMove *move;
    DraughtsMoveList others;    /* one for each other result */
    const DraughtsMove *rivals; /* those that it is compared with: the others, or just one */
    int rival_count;
    int owed;
    LineOutcome outcome;
    DraughtsLine warning; /* for the advice, from the test that holds */
} Candidate;

/* Whether a reason is true of the move. */
typedef bool ReasonTest(Candidate *candidate);

/* Whether a glance finds `other` at least `margin` worse. */
static inline bool is_worse(const Candidate *candidate, const DraughtsMove *other, int margin)
{
    Forecast forecast;
    return draughts_forecast_move(&candidate->glance, other, &forecast) &&
           forecast.score <= candidate->best->score - margin;
}

#endif
