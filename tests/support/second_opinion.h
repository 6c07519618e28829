/* The coach's claims checked a second time, by the naive rules and a plain search over them. */
#ifndef SUPPORT_SECOND_OPINION_H
#define SUPPORT_SECOND_OPINION_H

#include "draughts/coach.h"

/* `just_lost` is how many pieces the last move took. `master` only suggests the winner's moves in
 * a won game; every defence is tried. */
bool reason_is_true(const DraughtsPosition *position, int just_lost, const DraughtsAdvice *advice,
                    CheckersMaster *master);

/* Whether the line that begins with a reviewed move gives the opponent what the review says. */
bool cost_is_true(const DraughtsPosition *position, const DraughtsMoveReview *review);

#endif
