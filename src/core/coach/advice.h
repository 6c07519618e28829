/* Finding the reason for Master's move. */
#ifndef CORE_COACH_ADVICE_H
#define CORE_COACH_ADVICE_H

#include "core/coach/forecast.h"

/* With a `rival`, the reason is one that sets `best` apart from it. False if it was stopped. */
bool draughts_explain(const CheckersRequest *request, const Forecast *best, const Forecast *rival,
                      DraughtsAdvice *advice);

#endif
