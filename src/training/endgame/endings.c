#include "training/endgame/endings.h"

#include "core/rules/draws.h"
#include "platform/posix/log.h"

#include <stdlib.h>

enum { QUIET = DRAUGHTS_MAX_ENDINGS, NEVER = UINT8_MAX };
_Static_assert(QUIET < sizeof(Plies), "each count has its place");

/* What is known of a cell that the solver has decided. The endings are a bit each. */
typedef struct {
    Plies cost;
    uint8_t starting; /* the endings whose counts start here */
    uint8_t running;  /* and those whose counts, once started, go on here */
    bool is_proved;
} Proof;

typedef struct {
    const EndingCosts *costs;
    const UnpackedTables *unpacked;
    Solver *solver;
    const Kernel *kernel;
    const DraughtsRules *rules;
    Plies reset_by_new_material; /* all ones in those counts */
    Proof *proofs;               /* by cell */
} Slice;

static Plies lanes_of(unsigned bits)
{
    const Plies each = {1, 2, 4, 8, 16, 32, 64, 128};
    return (Plies)((each & (uint8_t)bits) != 0);
}

static bool any(Plies plies)
{
    return (uint64_t)plies != 0;
}

static Plies least(Plies a, Plies b)
{
    Plies is_a = (Plies)(a < b);
    return (a & is_a) | (b & ~is_a);
}

static Plies most(Plies a, Plies b)
{
    return ~least(~a, ~b);
}

/* What a move adds to the counts. False unless it is proved to bring the mover this verdict. */
static bool cost_of_move(const Slice *slice, const KernelBoard *board, const KernelMove *move,
                         CheckersVerdict verdict, Plies *cost)
{
    KernelBoard next = slice->kernel->after(board, move);
    if (!slice->kernel->is_progress(board, move)) {
        uint32_t cell = solver_cell_of(slice->solver, &next);
        if (solver_verdict(slice->solver->cells[cell]) != verdict_negated(verdict))
            return false;
        *cost = slice->proofs[cell].cost;
        return slice->proofs[cell].is_proved;
    }
    *cost = (Plies){0};
    if (!next.own)
        return true;
    Material material = material_of(&next);
    const Plies *table = slice->costs->tables[material_slot(&material)];
    if (table)
        *cost = table[index_of(&slice->unpacked->numbering, &next, &material)];
    (*cost)[QUIET] = 0;
    if (move->captured || move->crowns)
        *cost &= ~slice->reset_by_new_material;
    return unpacked_verdict(slice->unpacked, &next) == verdict_negated(verdict);
}

/* The winner takes the least of each count among the moves that fit all of them. The loser takes
 * the most. True if something was learned. */
static bool prove(Slice *slice, uint32_t cell)
{
    Proof *proof = &slice->proofs[cell];
    CheckersVerdict verdict = solver_verdict(slice->solver->cells[cell]);
    bool wins = verdict == CHECKERS_WON;
    Plies running = lanes_of(proof->running | 1U << QUIET);
    Plies limits = ~(Plies){0};
    limits[QUIET] = (uint8_t)slice->rules->quiet_plies;
    for (int i = 0; i < DRAUGHTS_MAX_ENDINGS; i++)
        limits[i] = proof->starting >> i & 1 ? (uint8_t)slice->rules->endings[i].plies : NEVER;

    KernelBoard board = checkers_solver_board(slice->solver, cell);
    KernelMove moves[KERNEL_MAX_MOVES];
    int count = slice->kernel->moves(&board, moves);
    Plies needed = wins ? ~(Plies){0} : (Plies){0};
    for (int i = 0; i < count; i++) {
        Plies cost;
        bool fits = cost_of_move(slice, &board, &moves[i], verdict, &cost) &&
                    !any((Plies)((cost & running) >= limits));
        if (fits)
            needed = wins ? least(needed, cost) : most(needed, cost);
        else if (!wins)
            return false;
    }
    if (needed[QUIET] == NEVER)
        return false;
    /* The move that ends the game stands, whatever the counts. */
    Plies cost = count ? (least(needed, (Plies){0} + (NEVER - 2)) + 1) & running : (Plies){0};
    bool is_news = !proof->is_proved || any(cost ^ proof->cost);
    proof->cost = cost;
    proof->is_proved = true;
    return is_news;
}

/* Returns all the endings that are met. */
static unsigned find_endings(Slice *slice, bool has_lone_piece)
{
    unsigned all = 0;
    for (uint32_t i = 0; i < slice->solver->queued; i++) {
        uint32_t cell = slice->solver->queue[i];
        KernelBoard board = checkers_solver_board(slice->solver, cell);
        DraughtsPosition position = slice->kernel->position_of(&board);
        unsigned starting = draughts_endings_at(&position, false);
        /* Only a hunt of a lone king goes on where it would not start. */
        unsigned running = has_lone_piece ? draughts_endings_at(&position, true) : starting;
        slice->proofs[cell] = (Proof){.starting = (uint8_t)starting, .running = (uint8_t)running};
        all |= running;
    }
    return all;
}

static bool keep_proofs(EndingCosts *costs, const Slice *slice, bool outlasts_material)
{
    const Numbering *numbering = &slice->unpacked->numbering;
    for (uint32_t i = 0; i < slice->solver->queued; i++) {
        uint32_t cell = slice->solver->queue[i];
        if (!slice->proofs[cell].is_proved) {
            slice->solver->cells[cell] = SOLVER_SETTLED;
            continue;
        }
        KernelBoard board = checkers_solver_board(slice->solver, cell);
        Material material = material_of(&board);
        int slot = material_slot(&material);
        if (!costs->tables[slot])
            costs->tables[slot] = calloc(material_size(numbering, &material), sizeof(Plies));
        if (!costs->tables[slot])
            return false;
        costs->tables[slot][index_of(numbering, &board, &material)] = slice->proofs[cell].cost;
        costs->outlasts_material[slot] |= outlasts_material;
    }
    return true;
}

/* The queue has the nearest wins first, so a few passes find the least costs. */
static void prove_all(Slice *slice)
{
    for (bool learned = true; learned;) {
        learned = false;
        for (uint32_t i = 0; i < slice->solver->queued; i++)
            learned |= prove(slice, slice->solver->queue[i]);
    }
}

bool endings_apply(EndingCosts *costs, const UnpackedTables *unpacked, Solver *solver)
{
    const Kernel *kernel = unpacked->numbering.kernel;
    const DraughtsRules *rules = draughts_rules(kernel->variant);
    const SolverSide *sides = solver->sides;
    int red = sides[0].man_count + sides[0].king_count;
    int white = sides[1].man_count + sides[1].king_count;
    bool has_lone_piece = red == 1 || white == 1;
    if (!rules->endings[0].kind ||
        !(has_lone_piece ||
          draughts_may_be_ending(red, white, sides[0].king_count && sides[1].king_count)))
        return true;
    unsigned of_material = draughts_endings_of_material(kernel->variant);
    Slice slice = {costs,
                   unpacked,
                   solver,
                   kernel,
                   rules,
                   lanes_of(of_material),
                   malloc((size_t)2 * solver->half * sizeof(Proof))};
    unsigned met = slice.proofs ? find_endings(&slice, has_lone_piece) : 0;
    if (met)
        prove_all(&slice);
    bool done = slice.proofs && (!met || keep_proofs(costs, &slice, met & ~of_material));
    free(slice.proofs);
    return done || log_failure("out of memory");
}

void endings_finish_table(EndingCosts *costs, const Material *material)
{
    int slot = material_slot(material);
    if (costs->outlasts_material[slot])
        return;
    free(costs->tables[slot]);
    costs->tables[slot] = NULL;
}

void endings_free(EndingCosts *costs)
{
    for (int slot = 0; slot < MATERIAL_SLOTS; slot++)
        free(costs->tables[slot]);
}
