/* The endings that have a count of their own, for a search that has positions but no paths. */
#ifndef CORE_RULES_DRAWS_H
#define CORE_RULES_DRAWS_H

#include "draughts/draws.h"

enum { DRAUGHTS_LARGEST_ENDING = 7 }; /* pieces, unless one side has a lone king */

/* A quick test by the sides' numbers of pieces. If it is false, no rule set's ending begins
 * here. */
static inline bool draughts_may_be_ending(int own, int other, bool both_have_kings)
{
    return own + other == 2 ||
           (both_have_kings && (own + other <= DRAUGHTS_LARGEST_ENDING || own == 1 || other == 1));
}

/* A bit for each of the rule set's endings that the position is in. `counted` asks for those whose
 * counts would go on here, and not only start. */
unsigned draughts_endings_at(const DraughtsPosition *position, bool counted);

/* A bit for each ending whose count any capture or crowning starts afresh. */
unsigned draughts_endings_of_material(DraughtsVariant variant);

/* Brings the endings' counts past the move from `position` to `next`. */
void draughts_count_endings(DraughtsCounts *counts, const DraughtsPosition *position,
                            const DraughtsPosition *next);

/* As draughts_nearest_draw, but among the endings alone. */
DraughtsDraw draughts_nearest_ending(const DraughtsCounts *counts,
                                     const DraughtsPosition *position);

#endif
