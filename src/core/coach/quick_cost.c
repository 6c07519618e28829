#include "ui/screens/lesson/cost.h"

#include "ui/screens/lesson/course.h"

#include <limits.h>
#include <string.h>

enum { QUIET_PLIES = 3, MOST_PLIES = 8, PIECE = 100, CROWN = 50, GAME = 1000 };

typedef struct {
    const DraughtsPosition *position;
    int ply;
    int value; /* for the side to move */
    Line line;
} Best;

/* A gain counts for more the sooner it comes, so that the line is short. */
static int sooner(int value, int ply)
{
    return value * (2 * MOST_PLIES - ply);
}

static Best search(const DraughtsPosition *position, int ply);

static void try_move(void *context, const DraughtsMove *move)
{
    Best *best = context;
    DraughtsPosition after = draughts_after(best->position, move);
    Best reply = search(&after, best->ply + 1);
    int gain = PIECE * draughts_count(move->captured) +
               (draughts_move_crowning_hop(best->position, move) ? CROWN : 0);
    int value = sooner(gain, best->ply) - reply.value -
                (best->ply ? 0 : distance_from_middle(after.variant, draughts_move_to(move)));
    if (value <= best->value)
        return;
    best->value = value;
    best->line.length = reply.line.length + 1;
    best->line.moves[0] = *move;
    memcpy(best->line.moves + 1, reply.line.moves, (size_t)reply.line.length * sizeof *move);
}

static Best search(const DraughtsPosition *position, int ply)
{
    Best best = {position, ply, .value = INT_MIN};
    if (!draughts_can_move(position))
        best.value = -sooner(GAME, ply);
    else if (ply < (draughts_must_capture(position) ? MOST_PLIES : QUIET_PLIES))
        draughts_each_path(position, try_move, &best);
    else
        best.value = 0;
    return best;
}

/* The line is cut where the other side has had its gain, and any exchange is over. */
Cost cost_of(const DraughtsPosition *position)
{
    Cost cost = {COST_CHANCE, search(position, 0).line};
    DraughtsPosition at = *position;
    int shown = min_int(cost.line.length, 1);
    for (int ply = 0; ply < cost.line.length; ply++) {
        const DraughtsMove *move = &cost.line.moves[ply];
        CostKind kind = ply % 2                                 ? COST_CHANCE
                        : move->captured                        ? COST_PIECE
                        : draughts_move_crowning_hop(&at, move) ? COST_KING
                                                                : COST_CHANCE;
        if (kind > cost.kind || (cost.kind && move->captured && shown == ply))
            shown = ply + 1;
        cost.kind = kind > cost.kind ? kind : cost.kind;
        at = draughts_after(&at, move);
    }
    cost.line.length = shown;
    return cost;
}
