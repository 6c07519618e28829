#include "core/search/endgame_moves.h"

#include "core/endgame/probe.h"
#include "core/search/searcher.h"

#include <limits.h>

enum {
    MOST_KINGS_SOLVED = 5, /* six would take 250 MB */
    STEPS_AT_ONCE = 256,
};

/* Keeps the moves of the highest merit. */
static void keep_best(Choices *choices, const int *merits)
{
    int best = INT_MIN;
    for (int i = 0; i < choices->count; i++)
        best = merits[i] > best ? merits[i] : best;
    int kept = 0;
    for (int i = 0; i < choices->count; i++)
        if (merits[i] == best)
            choices->moves[kept++] = choices->moves[i];
    choices->count = kept;
}

typedef struct {
    const CheckersEndgames *endgames;
    const Solver *solver; /* for positions with more pieces than the databases have */
} Knowledge;

static CheckersVerdict known_verdict(const void *context, const LeanBoard *board)
{
    const Knowledge *knowledge = context;
    if (lean_pieces(board) <= knowledge->endgames->pieces)
        return checkers_probe_lean(knowledge->endgames, board);
    return solver_verdict(knowledge->solver->cells[solver_cell_of(knowledge->solver, board)]);
}

static CheckersVerdict verdict_by(const Knowledge *knowledge, const LeanBoard *board,
                                  const LeanMove *move)
{
    return verdict_of_best(board, move, 1, known_verdict, knowledge);
}

static bool solve(Solver *solver, const CheckersEndgames *endgames, const CheckersRequest *request,
                  int64_t deadline, uint64_t steps)
{
    if (checkers_count(request->position.kings) > MOST_KINGS_SOLVED ||
        !checkers_solver_turn_to(solver, &request->position))
        return false;
    for (uint64_t done = 0; !solver_is_done(solver); done += STEPS_AT_ONCE) {
        if ((steps && done >= steps) || (deadline && checkers_search_clock() >= deadline) ||
            (request->stop && atomic_load(request->stop)))
            return false;
        checkers_solver_work(solver, STEPS_AT_ONCE, checkers_probe_lean, endgames);
    }
    return true;
}

/* The plies without progress that follow from a move, itself included. */
static int delay_of(const Solver *solver, const LeanBoard *board, const LeanMove *move)
{
    if (lean_is_progress(board, move))
        return 0;
    LeanBoard next = lean_after(board, move);
    uint8_t cell = solver->cells[solver_cell_of(solver, &next)];
    return solver_verdict(cell) == CHECKERS_DRAWN ? CHECKERS_MAX_DRAW_AFTER : solver_distance(cell);
}

/* Keeps the wins that are in time, with the most direct ones first. */
static void keep_timely(const Solver *solver, const LeanBoard *board,
                        const CheckersRequest *request, Choices *choices)
{
    int room = request->draw_after ? request->draw_after - request->quiet_plies : INT_MAX;
    Choices all = *choices;
    int merits[CHECKERS_MAX_MOVES] = {0};
    for (int i = 0; i < all.count; i++)
        merits[i] = -delay_of(solver, board, &all.moves[i]);
    keep_best(choices, merits);
    choices->direct = choices->count;
    int shortest = delay_of(solver, board, &choices->moves[0]);
    for (int i = 0; i < all.count; i++)
        if (-merits[i] > shortest && -merits[i] < room)
            choices->moves[choices->count++] = all.moves[i];
}

/* In hundredths, how many of the replies spoil the opponent's result. Those that put a piece
 * where it can be taken at once fool nobody, and are left out. */
static int trap_share(const Knowledge *knowledge, const LeanBoard *next, CheckersVerdict theirs)
{
    LeanMove replies[CHECKERS_MAX_MOVES];
    int count = lean_moves(next, replies);
    int likely = 0;
    int errors = 0;
    for (int i = 0; i < count; i++) {
        LeanBoard after = lean_after(next, &replies[i]);
        CheckersVerdict verdict = verdict_by(knowledge, next, &replies[i]);
        bool errs = verdict != CHECKERS_UNKNOWN && verdict < theirs;
        if (lean_capturers(&after) && !replies[i].captured && errs)
            continue;
        likely++;
        errors += errs;
    }
    return likely ? 100 * errors / likely : 0;
}

void checkers_endplay_narrow(Solver *solver, const CheckersEndgames *endgames,
                             const CheckersRequest *request, int64_t deadline, uint64_t steps,
                             Choices *choices)
{
    LeanBoard board = lean_board(&request->position);
    choices->verdict = checkers_endgames_probe(endgames, &request->position);
    Knowledge knowledge = {endgames, solver};
    /* With kings alone only a capture leads out, so the solver reaches one piece past the files. */
    if (choices->verdict == CHECKERS_UNKNOWN && board.kings == (board.own | board.other) &&
        lean_pieces(&board) == checkers_endgames_pieces(endgames) + 1 &&
        !choices->moves[0].captured && solve(solver, endgames, request, deadline, steps))
        choices->verdict = known_verdict(&knowledge, &board);
    if (choices->verdict == CHECKERS_UNKNOWN || !board.other)
        return;
    int merits[CHECKERS_MAX_MOVES];
    for (int i = 0; i < choices->count; i++)
        merits[i] = (int)verdict_by(&knowledge, &board, &choices->moves[i]);
    keep_best(choices, merits);

    bool solved = choices->verdict != CHECKERS_DRAWN && !choices->moves[0].captured &&
                  choices->count > 1 && solve(solver, endgames, request, deadline, steps);
    if (choices->verdict == CHECKERS_WON) {
        if (solved)
            keep_timely(solver, &board, request, choices);
        return;
    }
    if (solved) { /* the longest defence may reach the draw rule */
        for (int i = 0; i < choices->count; i++)
            merits[i] = delay_of(solver, &board, &choices->moves[i]);
        keep_best(choices, merits);
    }
    for (int i = 0; i < choices->count; i++) {
        LeanBoard next = lean_after(&board, &choices->moves[i]);
        merits[i] = trap_share(&knowledge, &next, verdict_turned(choices->verdict));
    }
    keep_best(choices, merits);
}
