/* A full-width minimax of a few plies, which needs no Master. */
#include "base/minmax.h"
#include "core/coach/line.h"

#include <limits.h>

enum { QUIET_PLIES = 3, MAX_PLIES = 8, PIECE = 100, CROWN = 50, GAME = 1000 };

typedef struct {
    const DraughtsPosition *position;
    int ply;
    int value; /* for the side to move */
    DraughtsLine line;
} Best;

/* A gain counts for more the discounted it comes, so that the line is short. */
static int discounted(int value, int ply)
{
    return value * (2 * MAX_PLIES - ply);
}

static Best search(const DraughtsPosition *position, int ply);

static void try_move(void *context, const DraughtsMove *move)
{
    Best *best = context;
    DraughtsPosition after = draughts_after(best->position, move);
    Best reply = search(&after, best->ply + 1);
    int gain = PIECE * draughts_count(move->captured) +
               (draughts_move_crowning_hop(best->position, move) ? CROWN : 0);
    int value =
        discounted(gain, best->ply) - reply.value -
        (best->ply ? 0 : draughts_distance_from_centre(after.variant, draughts_move_to(move)));
    if (value <= best->value)
        return;
    best->value = value;
    best->line = draughts_line_from(move, &reply.line);
}

static Best search(const DraughtsPosition *position, int ply)
{
    Best best = {position, ply, .value = INT_MIN};
    if (!draughts_can_move(position))
        best.value = -discounted(GAME, ply);
    else if (ply < (draughts_must_capture(position) ? MAX_PLIES : QUIET_PLIES))
        draughts_each_path(position, try_move, &best);
    else
        best.value = 0;
    return best;
}

/* The line is cut where the other side has had its gain, and any exchange is over. */
DraughtsCost draughts_quick_cost(const DraughtsPosition *position)
{
    DraughtsCost cost = {DRAUGHTS_COSTS_NOTHING_YET, search(position, 0).line};
    DraughtsPosition at = *position;
    int shown = min_int(cost.line.length, 1);
    for (int ply = 0; ply < cost.line.length; ply++) {
        const DraughtsMove *move = &cost.line.moves[ply];
        DraughtsCostKind kind = ply % 2          ? DRAUGHTS_COSTS_NOTHING_YET
                                : move->captured ? DRAUGHTS_COSTS_A_PIECE
                                : draughts_move_crowning_hop(&at, move)
                                    ? DRAUGHTS_COSTS_A_KING
                                    : DRAUGHTS_COSTS_NOTHING_YET;
        if (kind > cost.kind || (cost.kind && move->captured && shown == ply))
            shown = ply + 1;
        cost.kind = kind > cost.kind ? kind : cost.kind;
        at = draughts_after(&at, move);
    }
    cost.line.length = shown;
    return cost;
}
