#include "core/coach/forcing.h"

#include "base/minmax.h"
#include "core/coach/line.h"
#include "core/rules/movegen.h"

enum { MAX_POSITIONS = 30000, MAX_MOVES = 128, SHOT_OFFERS = 2 };

static int lead_of(const DraughtsPosition *position, CheckersSide side)
{
    return position->turn == side ? piece_lead(position) : -piece_lead(position);
}

static bool is_met(const DraughtsPosition *position, const Goal *goal)
{
    return lead_of(position, goal->attacker) >= goal->lead &&
           draughts_count(position->pieces[goal->attacker] & position->kings) >= goal->kings;
}

/* `*left` counts down the positions, and is negative once the answer cannot be trusted. */
static bool reaches(const DraughtsPosition *position, Goal goal, int *left, DraughtsLine *line)
{
    bool attacks = position->turn == goal.attacker;
    line->length = 0;
    if (goal.stop && atomic_load(goal.stop))
        *left = 0;
    if (--*left < 0)
        return false;
    if (!draughts_must_capture(position)) {
        if (!draughts_can_move(position))
            return !attacks;
        if (is_met(position, &goal))
            return true;
        if ((attacks ? goal.steps-- : goal.replies--) == 0)
            return false;
    }
    DraughtsMove moves[MAX_MOVES];
    int count = draughts_list_choices(position, moves, MAX_MOVES);
    if (count == MAX_MOVES)
        *left = -1;
    for (int i = 0; i < count; i++) {
        DraughtsPosition next = draughts_after(position, &moves[i]);
        DraughtsLine rest;
        bool reached = reaches(&next, goal, left, &rest);
        if (reached && rest.length >= line->length)
            *line = draughts_line_from(&moves[i], &rest);
        if (reached == attacks)
            return reached;
    }
    return !attacks;
}

/* The fewest steps are tried first, so that the line is the plainest. */
Forced draughts_prove(const DraughtsPosition *position, Goal goal, DraughtsLine *line)
{
    DraughtsLine unwanted;
    int left = MAX_POSITIONS;
    for (Goal near = {goal.attacker, goal.lead, goal.kings, .stop = goal.stop};
         near.steps <= goal.steps; near.steps++) {
        near.replies = min_int(near.steps, goal.replies);
        if (reaches(position, near.steps == goal.steps ? goal : near, &left,
                    line ? line : &unwanted))
            return FORCED;
    }
    return left < 0 ? FORCED_UNKNOWN : FORCED_NOT;
}

Goal draughts_shot_goal(const DraughtsPosition *position, CheckersSide attacker, int pieces)
{
    return (Goal){attacker, lead_of(position, attacker) + pieces, .steps = SHOT_OFFERS};
}
