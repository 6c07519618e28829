/* Which opponents the table offers. */
#ifndef UI_STATE_OFFERS_H
#define UI_STATE_OFFERS_H

#include "checkers/engine.h"
#include "ui/state/visit.h"

bool offers_level(const Venue *venue, CheckersLevel level);

/* The nearest rung on offer from `rung`, going up if `step` is 1 and down if -1; 0 if none. */
int offers_next_rung(const Venue *venue, int rung, int step);

/* The one above the highest that has been beaten in this visit, or else that the visitor played
 * like; 0 if there is nothing to go by. */
int offers_suggested_rung(const Visit *visit);

/* Whether the first-start guide takes the home screen's place. Never while its setting is locked,
 * since it could then not end. */
static inline bool guide_is_due(const Settings *settings)
{
    return settings->guide && !setting_is_locked(settings, setting_find("guide"));
}

#endif
