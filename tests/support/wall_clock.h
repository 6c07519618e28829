/* The machine's clock and time zone, for a rig. */
#ifndef SUPPORT_WALL_CLOCK_H
#define SUPPORT_WALL_CLOCK_H

#include "support/rig.h"

/* Gives the rig a helper, in UTC. */
void wall_clock_fit(Rig *rig, ClockTrust trust);

/* Answers the request that waits, and with RESULT_DONE carries it out. Returns that request.
 * Every zone but UTC is two hours ahead. */
JobRequest wall_clock_answer(Rig *rig, JobResult result);

/* The zone picker's control that has this text, or that leads to this city; NULL if none does. */
const Item *wall_clock_way_to(const Rig *rig, const char *name);

#endif
