#include "core/endgame/solver.h"

#include <stdlib.h>
#include <string.h>

enum { NO_MOVE = SOLVER_DECIDED, LOST_BY_PROGRESS = NO_MOVE + 2, WON_BY_PROGRESS = NO_MOVE + 3 };

/* What the placings of a colour's men in one slice have in common. */
static uint64_t slice_key(const Kernel *kernel, Bitboard men)
{
    uint64_t men_by_row = 0;
    for (Bitboard rest = men; kernel->men_go_sideways && rest; rest &= rest - 1)
        men_by_row += UINT64_C(1) << 4 * (kernel_lowest(rest) / kernel->width);
    return kernel->men_go_sideways ? men_by_row : men;
}

uint64_t checkers_solver_size(const Numbering *numbering, const Material *material)
{
    uint64_t size = UINT64_C(2) * numbering->choose[material->kings[0]][numbering->squares] *
                    numbering->choose[material->kings[1]][numbering->squares];
    int sliding = numbering->kernel->men_go_sideways ? material->men[0] + material->men[1] : 0;
    while (sliding-- > 0)
        size *= (uint64_t)numbering->kernel->width;
    return size;
}

static bool create_side(SolverSide *side, const Numbering *numbering, const Material *material,
                        CheckersSide colour)
{
    side->man_count = material->men[colour];
    side->king_count = material->kings[colour];
    side->kings = checkers_ranked_kings(numbering, side->king_count);
    int sliding = numbering->kernel->men_go_sideways ? side->man_count : 0;
    side->all_men = checkers_ranked_men(numbering, sliding, colour);
    side->men = malloc(side->all_men.count * sizeof *side->men);
    side->place_of_men = malloc(side->all_men.count * sizeof *side->place_of_men);
    return side->kings.sets && side->all_men.sets && side->men && side->place_of_men;
}

bool checkers_solver_create(Solver *solver, const Numbering *numbering, const Material *material)
{
    size_t size = (size_t)checkers_solver_size(numbering, material);
    *solver =
        (Solver){numbering, .cells = malloc(size), .queue = malloc(size * sizeof *solver->queue)};
    if (create_side(&solver->sides[0], numbering, material, CHECKERS_RED) &&
        create_side(&solver->sides[1], numbering, material, CHECKERS_WHITE) && solver->cells &&
        solver->queue)
        return true;
    checkers_solver_destroy(solver);
    return false;
}

void checkers_solver_destroy(Solver *solver)
{
    for (SolverSide *side = solver->sides; side < solver->sides + 2; side++) {
        free(side->kings.sets);
        free(side->all_men.sets);
        free(side->men);
        free(side->place_of_men);
    }
    free(solver->cells);
    free(solver->queue);
    memset(solver, 0, sizeof *solver);
}

static void start_side(SolverSide *side, const Kernel *kernel, Bitboard men)
{
    uint64_t key = slice_key(kernel, men);
    side->men_placings = 0;
    for (uint32_t rank = 0; rank < side->all_men.count; rank++) {
        Bitboard placing = kernel->men_go_sideways ? side->all_men.sets[rank] : men;
        side->place_of_men[rank] = side->men_placings;
        if (slice_key(kernel, placing) == key)
            side->men[side->men_placings++] = placing;
    }
    side->placings = side->men_placings * side->kings.count;
}

void checkers_solver_start(Solver *solver, Bitboard red_men, Bitboard white_men)
{
    start_side(&solver->sides[CHECKERS_RED], solver->numbering->kernel, red_men);
    start_side(&solver->sides[CHECKERS_WHITE], solver->numbering->kernel, white_men);
    solver->half = solver->sides[0].placings * solver->sides[1].placings;
    solver->initialised = solver->queued = solver->propagated = solver->ended = 0;
}

bool checkers_solver_leads_slice(const Solver *solver, CheckersSide side, Bitboard men)
{
    const Numbering *numbering = solver->numbering;
    for (Bitboard rest = men; rest; rest &= rest - 1) {
        Bitboard man = rest & -rest;
        Bitboard reach = numbering->kernel->quiet_reach(man, false, ~men);
        if (reach & (side == CHECKERS_RED ? man - 1 : ~(man - 1)))
            return false;
    }
    return true;
}

bool checkers_solver_set_board(Solver *solver, const Numbering *numbering, const KernelBoard *board)
{
    bool red = board->turn == CHECKERS_RED;
    KernelBoard by_colour = {red ? board->own : board->other, red ? board->other : board->own,
                             board->kings, CHECKERS_RED};
    Material material = material_of(&by_colour);
    Bitboard men[] = {by_colour.own & ~board->kings, by_colour.other & ~board->kings};
    bool same = solver->numbering == numbering;
    for (int colour = 0; same && colour < 2; colour++)
        same = solver->sides[colour].king_count == material.kings[colour] &&
               slice_key(numbering->kernel, solver->sides[colour].men[0]) ==
                   slice_key(numbering->kernel, men[colour]);
    if (same)
        return true;
    checkers_solver_destroy(solver);
    if (!checkers_solver_create(solver, numbering, &material))
        return false;
    checkers_solver_start(solver, men[0], men[1]);
    return true;
}

typedef struct {
    Bitboard men, kings;
} Placing;

HOT Placing placing_at(const SolverSide *side, uint32_t place)
{
    if (side->men_placings == 1) /* spares a division */
        return (Placing){side->men[0], side->kings.sets[place]};
    return (Placing){side->men[place / side->kings.count],
                     side->kings.sets[place % side->kings.count]};
}

/* False if two pieces would be on one square. */
HOT bool place(KernelBoard *board, Placing red, Placing white, CheckersSide turn)
{
    Bitboard pieces[] = {red.men | red.kings, white.men | white.kings};
    *board = (KernelBoard){pieces[turn], pieces[!turn], red.kings | white.kings, turn};
    return !((pieces[0] & pieces[1]) | (red.men & red.kings) | (white.men & white.kings));
}

KernelBoard checkers_solver_board(const Solver *solver, uint32_t cell)
{
    CheckersSide turn = cell < solver->half ? CHECKERS_RED : CHECKERS_WHITE;
    uint32_t within = cell - turn * solver->half;
    uint32_t width = solver->sides[CHECKERS_WHITE].placings;
    KernelBoard board;
    place(&board, placing_at(&solver->sides[CHECKERS_RED], within / width),
          placing_at(&solver->sides[CHECKERS_WHITE], within % width), turn);
    return board;
}

/* A row has every placing of White's pieces. */
HOT void visit_row(const Solver *solver, uint32_t first, CellVisitor *visit, void *context)
{
    const SolverSide *white = &solver->sides[CHECKERS_WHITE];
    CheckersSide turn = first < solver->half ? CHECKERS_RED : CHECKERS_WHITE;
    Placing red =
        placing_at(&solver->sides[CHECKERS_RED], (first - turn * solver->half) / white->placings);
    KernelBoard board;
    for (uint32_t i = 0; i < white->placings; i++)
        if (place(&board, red, placing_at(white, i), turn))
            visit(context, &board, first + i);
}

void checkers_solver_visit(const Solver *solver, CellVisitor *visit, void *context)
{
    for (uint32_t row = 0; row < 2 * solver->half; row += solver->sides[CHECKERS_WHITE].placings)
        visit_row(solver, row, visit, context);
}

typedef struct {
    Solver *solver;
    VerdictSource *source;
    const void *context;
} Work;

HOT uint8_t initial_cell(const Work *work, const KernelBoard *board)
{
    const Kernel *kernel = work->solver->numbering->kernel;
    if (work->solver->asks_for_draws && work->source(work->context, board) == CHECKERS_DRAWN)
        return SOLVER_SETTLED;
    KernelMove moves[KERNEL_MAX_MOVES];
    int quiet = 0;
    int count = kernel->progress_moves(board, moves, &quiet);
    CheckersVerdict by_progress =
        verdict_of_best(kernel, board, moves, count, work->source, work->context);
    if (by_progress == CHECKERS_WON)
        return WON_BY_PROGRESS;
    if (by_progress == CHECKERS_LOST)
        return (uint8_t)(quiet ? quiet : count ? LOST_BY_PROGRESS : NO_MOVE);
    return quiet ? SOLVER_CANNOT_LOSE : SOLVER_SETTLED;
}

static inline void initialise(void *context, const KernelBoard *board, uint32_t at)
{
    Solver *solver = ((Work *)context)->solver;
    uint8_t cell = solver->cells[at] = initial_cell(context, board);
    if (cell >= SOLVER_DECIDED)
        solver->queue[solver->queued++] = at;
    if (cell == NO_MOVE) {
        solver->queue[solver->queued - 1] = solver->queue[solver->ended];
        solver->queue[solver->ended++] = at;
    }
}

/* Passes a decided position's result back to each position one quiet step before it. */
static void propagate_from(Solver *solver, uint32_t decided)
{
    const Kernel *kernel = solver->numbering->kernel;
    KernelBoard board = checkers_solver_board(solver, decided);
    CheckersSide stepper = checkers_opponent(board.turn);
    uint32_t stride = stepper == CHECKERS_RED ? solver->sides[CHECKERS_WHITE].placings : 1;
    uint32_t base = (stepper == CHECKERS_RED ? decided - solver->half : decided + solver->half) -
                    solver_placing_of(solver, stepper, board.other, board.kings) * stride;
    Bitboard empty = kernel->squares & ~(board.own | board.other);
    uint8_t cell = solver->cells[decided];
    uint8_t further = (uint8_t)((cell < UINT8_MAX - 1 ? cell + 2 : cell) ^ 1);
    Bitboard steppers = kernel->men_go_sideways ? board.other : board.other & board.kings;
    for (; steppers; steppers &= steppers - 1) {
        Bitboard piece = steppers & -steppers;
        bool is_king = piece & board.kings;
        for (Bitboard from = kernel->quiet_reach(piece, is_king, empty); from; from &= from - 1) {
            Bitboard step = piece | (from & -from);
            Bitboard kings = is_king ? board.kings ^ step : board.kings;
            uint32_t before =
                base + solver_placing_of(solver, stepper, board.other ^ step, kings) * stride;
            uint8_t *open = &solver->cells[before];
            if (*open == SOLVER_SETTLED || *open >= SOLVER_DECIDED)
                continue;
            if (solver_verdict(cell) == CHECKERS_LOST ||
                (*open != SOLVER_CANNOT_LOSE && --*open == 0)) {
                *open = further;
                solver->queue[solver->queued++] = before;
            }
        }
    }
}

bool checkers_solver_work(Solver *solver, uint32_t steps, VerdictSource *source,
                          const void *context)
{
    uint32_t width = solver->sides[CHECKERS_WHITE].placings;
    int limit = draughts_rules(solver->numbering->kernel->variant)->quiet_plies;
    Work work = {solver, source, context};
    uint64_t done = 0;
    for (; done < steps && solver->initialised < 2 * solver->half; done += width) {
        memset(solver->cells + solver->initialised, SOLVER_SETTLED, width);
        visit_row(solver, solver->initialised, initialise, &work);
        solver->initialised += width;
    }
    for (; done < steps && solver->propagated < solver->queued; done++) {
        uint32_t decided = solver->queue[solver->propagated++];
        if (!limit || solver_distance(solver->cells[decided]) < limit)
            propagate_from(solver, decided);
    }
    return solver_is_done(solver);
}
