/* Choosing the moves of a reviewed game that decided it. */
#include "core/coach/forecast.h"

#include <stdlib.h>

/* With a `winner` of 1 for Red or -1 for White, the other side's slips count. With 0, mistakes. */
static int cost_of(const DraughtsMoveReview *move, unsigned sides, int winner)
{
    if (!(sides & 1U << move->mover))
        return 0;
    if (!winner)
        return move->thrown_away;
    return winner * move->swing >= SLIGHT_LOSS ? winner * move->swing : 0;
}

static int find_costliest(const DraughtsMoveReview *reviews, int count, unsigned sides, int winner,
                          int found[CHECKERS_TURNING_POINTS])
{
    int kept = 0;
    for (int ply = 0; ply < count; ply++) {
        int cost = cost_of(&reviews[ply], sides, winner);
        int worse = 0;
        for (int other = 0; cost > 0 && other < count; other++)
            worse += cost_of(&reviews[other], sides, winner) + (other < ply) > cost;
        if (cost > 0 && worse < CHECKERS_TURNING_POINTS)
            found[kept++] = ply;
    }
    return kept;
}

int draughts_moves_to_show(const DraughtsMoveReview *reviews, int count, unsigned sides,
                           int found[CHECKERS_TURNING_POINTS])
{
    int mistakes = find_costliest(reviews, count, sides, 0, found);
    int lead = count > 0 ? reviews[count - 1].lead : 0;
    if (mistakes || abs(lead) < DECISIVE_LEAD)
        return mistakes;
    return find_costliest(reviews, count, sides, lead > 0 ? 1 : -1, found);
}
