#include "core/endgame/solver.h"

#include <stdlib.h>

bool checkers_solver_create(Solver *solver, int red_kings, int white_kings)
{
    *solver = (Solver){.king_counts = {red_kings, white_kings}};
    solver->kings[0] = checkers_ranked_sets(red_kings, ENGLISH_SQUARES, CHECKERS_RED);
    solver->kings[1] = checkers_ranked_sets(white_kings, ENGLISH_SQUARES, CHECKERS_RED);
    solver->half = solver->kings[0].count * solver->kings[1].count;
    solver->cells = malloc((size_t)2 * solver->half);
    solver->queue = malloc((size_t)2 * solver->half * sizeof *solver->queue);
    if (solver->kings[0].sets && solver->kings[1].sets && solver->cells && solver->queue)
        return true;
    checkers_solver_destroy(solver);
    return false;
}

void checkers_solver_destroy(Solver *solver)
{
    free(solver->kings[0].sets);
    free(solver->kings[1].sets);
    free(solver->cells);
    free(solver->queue);
    *solver = (Solver){0};
}

void checkers_solver_start(Solver *solver, Bitboard red_men, Bitboard white_men)
{
    solver->men[CHECKERS_RED] = red_men;
    solver->men[CHECKERS_WHITE] = white_men;
    solver->initialised = solver->queued = solver->propagated = 0;
}

bool checkers_solver_set_position(Solver *solver, const DraughtsPosition *position)
{
    Bitboard men[2];
    int kings[2];
    bool same = solver->cells != NULL;
    for (int side = 0; side < 2; side++) {
        men[side] = kernel_add_gaps((EnglishSquares)(position->pieces[side] & ~position->kings));
        kings[side] = draughts_count(position->pieces[side] & position->kings);
        same &= men[side] == solver->men[side] && kings[side] == solver->king_counts[side];
    }
    if (same)
        return true;
    checkers_solver_destroy(solver);
    if (!checkers_solver_create(solver, kings[0], kings[1]))
        return false;
    checkers_solver_start(solver, men[0], men[1]);
    return true;
}

HOT uint8_t initial_cell(const KernelBoard *board, VerdictSource *source, const void *context)
{
    KernelMove moves[ENGLISH_MAX_MOVES];
    Bitboard capturers = kernel_capturers(board);
    int count = capturers ? kernel_captures(board, capturers, moves)
                          : kernel_steps(board, board->own & ~board->kings, moves);
    CheckersVerdict by_progress = verdict_of_best(board, moves, count, source, context);
    int king_steps = capturers ? 0 : kernel_count_steps(board) - count;
    if (by_progress == CHECKERS_WON)
        return SOLVER_DECIDED + 1;
    if (by_progress == CHECKERS_LOST)
        return (uint8_t)(king_steps ? king_steps : SOLVER_DECIDED);
    return (uint8_t)(king_steps ? SOLVER_CANNOT_LOSE + king_steps : SOLVER_SETTLED);
}

/* Fills in one row: every placing of White's kings. */
static void initialise_row(Solver *solver, VerdictSource *source, const void *context)
{
    const RankedSets *whites = &solver->kings[CHECKERS_WHITE];
    uint32_t at = solver->initialised;
    CheckersSide turn = at < solver->half ? CHECKERS_RED : CHECKERS_WHITE;
    Bitboard red_kings =
        solver->kings[CHECKERS_RED].sets[(at - turn * solver->half) / whites->count];
    Bitboard men = solver->men[0] | solver->men[1];
    for (uint32_t i = 0; i < whites->count; i++, at++) {
        Bitboard white_kings = whites->sets[i];
        Bitboard pieces[2] = {solver->men[0] | red_kings, solver->men[1] | white_kings};
        KernelBoard board = {pieces[turn], pieces[!turn], red_kings | white_kings, turn};
        bool possible = !(board.kings & men) && !(red_kings & white_kings);
        solver->cells[at] = possible ? initial_cell(&board, source, context) : SOLVER_SETTLED;
        if (solver->cells[at] >= SOLVER_DECIDED)
            solver->queue[solver->queued++] = at;
    }
    solver->initialised = at;
}

/* Passes a decided position's result back to each position one king's step before it. */
static void propagate_from(Solver *solver, uint32_t decided)
{
    uint32_t width = solver->kings[CHECKERS_WHITE].count;
    CheckersSide stepper = decided < solver->half ? CHECKERS_WHITE : CHECKERS_RED;
    uint32_t within = stepper == CHECKERS_WHITE ? decided : decided - solver->half;
    uint32_t ranks[2] = {within / width, within % width};
    Bitboard kings = solver->kings[stepper].sets[ranks[stepper]];
    Bitboard taken =
        solver->men[0] | solver->men[1] | kings | solver->kings[!stepper].sets[ranks[!stepper]];
    uint32_t stride = stepper == CHECKERS_RED ? width : 1;
    uint32_t base = stepper * solver->half + within - ranks[stepper] * stride;
    uint8_t cell = solver->cells[decided];
    uint8_t further = (uint8_t)((cell < UINT8_MAX - 1 ? cell + 2 : cell) ^ 1);
    for (Bitboard rest = kings; rest; rest &= rest - 1) {
        Bitboard king = rest & -rest;
        for (Bitboard from = kernel_neighbours(king) & ~taken; from; from &= from - 1) {
            uint32_t before =
                base + index_rank(kings ^ king ^ (from & -from), CHECKERS_RED) * stride;
            uint8_t *open = &solver->cells[before];
            if (*open == SOLVER_SETTLED || *open >= SOLVER_DECIDED)
                continue;
            if (solver_verdict(cell) == CHECKERS_LOST || --*open == 0) {
                *open = further;
                solver->queue[solver->queued++] = before;
            }
        }
    }
}

bool checkers_solver_work(Solver *solver, uint32_t steps, VerdictSource *source,
                          const void *context)
{
    uint64_t done = 0;
    for (; done < steps && solver->initialised < 2 * solver->half; done += solver->kings[1].count)
        initialise_row(solver, source, context);
    for (; done < steps && solver->propagated < solver->queued; done++)
        propagate_from(solver, solver->queue[solver->propagated++]);
    return solver_is_done(solver);
}
