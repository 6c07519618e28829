/* Retrograde analysis of one placing of the men: every position that kings' steps alone can reach.
 * A capture or a man's move leaves that set, and its value is looked up elsewhere. So the solver
 * also learns how far each win is from such a move, which is just what the draw rule counts. */
#ifndef CORE_ENDGAME_SOLVER_H
#define CORE_ENDGAME_SOLVER_H

#include "core/endgame/index.h"

/* A zeroed one may be destroyed. Arrays are by colour. */
typedef struct {
    Bitboard men[2];
    int king_counts[2];
    RankedSets kings[2]; /* both ranked as Red sees them */
    uint32_t half;       /* cells for each side to move */
    uint8_t *cells;
    uint32_t *queue; /* decided cells, nearest to progress first */
    uint32_t initialised, queued, propagated;
} Solver;

bool checkers_solver_create(Solver *solver, int red_kings, int white_kings);
void checkers_solver_destroy(Solver *solver);

void checkers_solver_start(Solver *solver, Bitboard red_men, Bitboard white_men);

/* Starts afresh on this position's men and numbers of kings, unless it is at them already. */
bool checkers_solver_set_position(Solver *solver, const DraughtsPosition *position);

/* Works on about `steps` positions, and is true once all is solved. */
bool checkers_solver_work(Solver *solver, uint32_t steps, VerdictSource *source,
                          const void *context);

static inline bool solver_is_done(const Solver *solver)
{
    return solver->initialised == 2 * solver->half && solver->propagated == solver->queued;
}

/* A cell of SOLVER_DECIDED or more holds a win or a loss and its distance. A lower one counts the
 * mover's king steps that are not yet known to lose, plus SOLVER_CANNOT_LOSE if another move
 * draws. */
enum { SOLVER_SETTLED = 0, SOLVER_CANNOT_LOSE = 24, SOLVER_DECIDED = 48 };

HOT uint32_t solver_cell_of(const Solver *solver, const KernelBoard *board)
{
    bool red = board->turn == CHECKERS_RED;
    return board->turn * solver->half +
           index_rank((red ? board->own : board->other) & board->kings, CHECKERS_RED) *
               solver->kings[CHECKERS_WHITE].count +
           index_rank((red ? board->other : board->own) & board->kings, CHECKERS_RED);
}

HOT CheckersVerdict solver_verdict(uint8_t cell)
{
    return cell < SOLVER_DECIDED ? CHECKERS_DRAWN : cell & 1 ? CHECKERS_WON : CHECKERS_LOST;
}

/* For a win or a loss: plies up to and with the next progress, or the end. It stops at 104. */
HOT int solver_distance(uint8_t cell)
{
    return (cell - SOLVER_DECIDED) / 2 + 1;
}

#endif
