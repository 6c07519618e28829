/* The reasons that are about where the pieces stand. draughts/coach.h defines each. */
#ifndef CORE_COACH_PLACING_H
#define CORE_COACH_PLACING_H

#include "core/coach/reasons.h"

ReasonTest draughts_holds_the_centre, draughts_backs_up, draughts_keeps_the_back_row,
    draughts_runs_for_a_king, draughts_closes_in;

#endif
