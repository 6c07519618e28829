/* Choosing the moves of a reviewed game that decided it, for both APIs. */
#include "core/coach/forecast.h"

#include <stdlib.h>

typedef struct {
    int lead, thrown_away, swing;
} Figures;

/* Only one of the two arrays is used. */
typedef struct {
    const CheckersMoveReview *english;
    const DraughtsMoveReview *general;
    int count;
    unsigned sides;
    bool is_english;
} Reviews;

static Figures figures_at(const Reviews *reviews, int ply)
{
    if (reviews->is_english) {
        const CheckersMoveReview *move = &reviews->english[ply];
        return (Figures){move->lead, move->thrown_away, move->swing};
    }
    const DraughtsMoveReview *move = &reviews->general[ply];
    return reviews->sides & 1U << move->mover
               ? (Figures){move->lead, move->thrown_away, move->swing}
               : (Figures){.lead = move->lead};
}

/* With a `winner` of 1 for Red or -1 for White, the other side's slips count. With 0, mistakes. */
static int cost_at(const Reviews *reviews, int ply, int winner)
{
    Figures move = figures_at(reviews, ply);
    if (!winner)
        return move.thrown_away;
    return winner * move.swing >= SLIGHT_LOSS ? winner * move.swing : 0;
}

static int find_costliest(const Reviews *reviews, int winner, int found[CHECKERS_TURNING_POINTS])
{
    int kept = 0;
    for (int ply = 0; ply < reviews->count; ply++) {
        int cost = cost_at(reviews, ply, winner);
        int worse = 0;
        for (int other = 0; cost > 0 && other < reviews->count; other++)
            worse += cost_at(reviews, other, winner) + (other < ply) > cost;
        if (cost > 0 && worse < CHECKERS_TURNING_POINTS)
            found[kept++] = ply;
    }
    return kept;
}

static int find_moves_to_show(const Reviews *reviews, int found[CHECKERS_TURNING_POINTS])
{
    int mistakes = find_costliest(reviews, 0, found);
    int lead = reviews->count > 0 ? figures_at(reviews, reviews->count - 1).lead : 0;
    if (mistakes || abs(lead) < DECISIVE_LEAD)
        return mistakes;
    return find_costliest(reviews, lead > 0 ? 1 : -1, found);
}

int draughts_moves_to_show(const DraughtsMoveReview *reviews, int count, unsigned sides,
                           int found[CHECKERS_TURNING_POINTS])
{
    return find_moves_to_show(&(Reviews){.general = reviews, .count = count, .sides = sides},
                              found);
}

int checkers_moves_to_show(const CheckersMoveReview *reviews, int count,
                           int found[CHECKERS_TURNING_POINTS])
{
    return find_moves_to_show(&(Reviews){.english = reviews, .count = count, .is_english = true},
                              found);
}

int checkers_turning_points(const CheckersMoveReview *reviews, int count,
                            int found[CHECKERS_TURNING_POINTS])
{
    return find_costliest(&(Reviews){.english = reviews, .count = count, .is_english = true}, 0,
                          found);
}
