/* Retrograde analysis of a slice: every position that can be reached with no progress, which is by
 * kings' steps and by men's steps along their rows. A capture or a man's step forward leaves the
 * slice, and its value is looked up elsewhere. So the solver also learns how far each win is from
 * such a move, which is just what the draw rule counts. A win that is further than the rule set's
 * own count allows is a draw. */
#ifndef CORE_ENDGAME_SOLVER_H
#define CORE_ENDGAME_SOLVER_H

#include "core/endgame/index.h"

/* The placings of one colour's pieces: each of its men's with each of its kings'. */
typedef struct {
    int man_count, king_count;
    RankedSets kings; /* as Red sees them */
    RankedSets all_men;
    Bitboard *men; /* those of `all_men` that are in the slice, in the same order */
    uint32_t men_placings;
    uint32_t *place_of_men; /* in `men`, by the rank in `all_men` */
    uint32_t placings;
} SolverSide;

/* A zeroed one may be destroyed. */
typedef struct {
    const Numbering *numbering;
    SolverSide sides[2]; /* by colour */
    bool asks_for_draws; /* the source is asked which of the slice's own positions are drawn */
    uint32_t half;       /* cells for each side to move */
    uint8_t *cells;
    uint32_t *queue; /* decided cells, nearest to progress first */
    uint32_t initialised, queued, propagated;
    uint32_t ended; /* the first so many of the queue have no move */
} Solver;

/* The most cells that a slice of these pieces has. */
uint64_t checkers_solver_size(const Numbering *numbering, const Material *material);

/* `material` has Red's pieces first. */
bool checkers_solver_create(Solver *solver, const Numbering *numbering, const Material *material);
void checkers_solver_destroy(Solver *solver);

void checkers_solver_start(Solver *solver, Bitboard red_men, Bitboard white_men);

/* Whether of all the placings of a colour's men that are in one slice, this has the lowest rank. */
bool checkers_solver_leads_slice(const Solver *solver, CheckersSide side, Bitboard men);

/* Starts afresh on this position's slice, unless it is at it already. */
bool checkers_solver_set_board(Solver *solver, const Numbering *numbering,
                               const KernelBoard *board);

/* Works on about `steps` positions, and is true once all is solved. */
bool checkers_solver_work(Solver *solver, uint32_t steps, VerdictSource *source,
                          const void *context);

static inline bool solver_is_done(const Solver *solver)
{
    return solver->initialised == 2 * solver->half && solver->propagated == solver->queued;
}

/* A cell of SOLVER_DECIDED or more holds a win or a loss and its distance. A lower one counts the
 * mover's quiet steps that are not yet known to lose, or says that another move draws. */
enum { SOLVER_SETTLED = 0, SOLVER_CANNOT_LOSE = 71, SOLVER_DECIDED = 72 };

HOT uint32_t solver_placing_of(const Solver *solver, CheckersSide colour, Bitboard pieces,
                               Bitboard kings)
{
    const SolverSide *side = &solver->sides[colour];
    uint32_t men = side->men_placings > 1
                       ? side->place_of_men[index_rank(solver->numbering, pieces & ~kings, colour)]
                       : 0;
    return men * side->kings.count + index_rank(solver->numbering, pieces & kings, CHECKERS_RED);
}

HOT uint32_t solver_cell_of(const Solver *solver, const KernelBoard *board)
{
    bool red = board->turn == CHECKERS_RED;
    return board->turn * solver->half +
           solver_placing_of(solver, CHECKERS_RED, red ? board->own : board->other, board->kings) *
               solver->sides[CHECKERS_WHITE].placings +
           solver_placing_of(solver, CHECKERS_WHITE, red ? board->other : board->own, board->kings);
}

/* The position in a cell that is decided. */
KernelBoard checkers_solver_board(const Solver *solver, uint32_t cell);

/* Calls `visit` for each position of the slice. */
typedef void CellVisitor(void *context, const KernelBoard *board, uint32_t cell);
void checkers_solver_visit(const Solver *solver, CellVisitor *visit, void *context);

HOT CheckersVerdict solver_verdict(uint8_t cell)
{
    return cell < SOLVER_DECIDED ? CHECKERS_DRAWN : cell & 1 ? CHECKERS_WON : CHECKERS_LOST;
}

/* For a win or a loss: plies up to and with the next progress, or to the end. It stops at 91. */
HOT int solver_distance(uint8_t cell)
{
    return (cell - SOLVER_DECIDED) / 2;
}

#endif
