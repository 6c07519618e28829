/* Choosing among the root's moves by the databases. */
#include "core/search/master.h"

#include "base/minmax.h"
#include "core/endgame/probe.h"
#include "core/endgame/tables.h"

#include <limits.h>

enum {
    MAX_CELLS_SOLVED = 5000000, /* of five bytes each; five kings on 32 squares fit */
    MAX_PIECES_CUT_SHORT = 4,   /* with more, the endings seldom turn a win into a draw */
    STEPS_AT_ONCE = 256,
};

/* Keeps the moves of the highest score. */
static void keep_best(RootMoves *root_moves, const int *scores)
{
    int best = INT_MIN;
    for (int i = 0; i < root_moves->count; i++)
        best = max_int(best, scores[i]);
    int kept = 0;
    for (int i = 0; i < root_moves->count; i++)
        if (scores[i] == best)
            root_moves->moves[kept++] = root_moves->moves[i];
    root_moves->count = kept;
}

typedef struct {
    const CheckersEndgames *endgames;
    const Kernel *kernel;
    Solver *solver; /* for positions with more pieces than the databases have */
} Oracle;

static CheckersVerdict known_verdict(const void *context, const KernelBoard *board)
{
    const Oracle *oracle = context;
    if (squares_count(board->own | board->other) <= oracle->endgames->pieces)
        return checkers_probe_board(oracle->endgames, board);
    return solver_verdict(oracle->solver->cells[solver_cell_of(oracle->solver, board)]);
}

static CheckersVerdict verdict_by(const Oracle *oracle, const KernelBoard *board,
                                  const KernelMove *move)
{
    return verdict_of_best(oracle->kernel, board, move, 1, known_verdict, oracle);
}

static bool solve(const Oracle *oracle, const KernelBoard *board, const CheckersRequest *request,
                  SolverLimits limits)
{
    Solver *solver = oracle->solver;
    const CheckersEndgames *endgames = oracle->endgames;
    Material material = material_of(board);
    if (!material_pieces(&material) ||
        checkers_solver_size(&endgames->numbering, &material) > MAX_CELLS_SOLVED ||
        !checkers_solver_set_board(solver, &endgames->numbering, board))
        return false;
    solver->asks_for_draws = draughts_rules(oracle->kernel->variant)->endings[0].kind &&
                             material_pieces(&material) <= MAX_PIECES_CUT_SHORT;
    for (uint64_t done = 0; !solver_is_done(solver); done += STEPS_AT_ONCE) {
        if (solver_must_stop(limits, done, request))
            return false;
        checkers_solver_work(solver, STEPS_AT_ONCE, checkers_probe_board, endgames);
    }
    return true;
}

/* The plies without progress that follow from a move, itself included. */
static int plies_to_progress(const Solver *solver, const KernelBoard *board, const KernelMove *move)
{
    const Kernel *kernel = solver->numbering->kernel;
    if (kernel->is_progress(board, move))
        return 0;
    KernelBoard next = kernel->after(board, move);
    uint8_t cell = solver->cells[solver_cell_of(solver, &next)];
    return solver_verdict(cell) == CHECKERS_DRAWN ? CHECKERS_MAX_DRAW_AFTER : solver_distance(cell);
}

/* Keeps the wins that are in time, with the most direct ones first. */
static void keep_wins_in_time(const Solver *solver, const KernelBoard *board,
                              const CheckersRequest *request, RootMoves *root_moves)
{
    int limit = draughts_quiet_limit(request->position.variant, request->draw_after);
    int room = limit ? limit - request->counts.quiet_plies : INT_MAX;
    RootMoves all = *root_moves;
    int scores[KERNEL_MAX_MOVES] = {0};
    for (int i = 0; i < all.count; i++)
        scores[i] = -plies_to_progress(solver, board, &all.moves[i]);
    keep_best(root_moves, scores);
    root_moves->direct = root_moves->count;
    int shortest = plies_to_progress(solver, board, &root_moves->moves[0]);
    for (int i = 0; i < all.count; i++)
        if (-scores[i] > shortest && -scores[i] < room)
            root_moves->moves[root_moves->count++] = all.moves[i];
}

/* In hundredths, how many of the replies spoil the opponent's result. Those that put a piece
 * where it can be taken at once fool nobody, and are left out. */
static int trap_share(const Oracle *oracle, const KernelBoard *next, CheckersVerdict theirs)
{
    KernelMove replies[KERNEL_MAX_MOVES];
    int count = oracle->kernel->moves(next, replies);
    int likely = 0;
    int errors = 0;
    for (int i = 0; i < count; i++) {
        KernelBoard after = oracle->kernel->after(next, &replies[i]);
        CheckersVerdict verdict = verdict_by(oracle, next, &replies[i]);
        bool errs = verdict != CHECKERS_UNKNOWN && verdict < theirs;
        if (oracle->kernel->capturers(&after) && !replies[i].captured && errs)
            continue;
        likely++;
        errors += errs;
    }
    return likely ? 100 * errors / likely : 0;
}

void checkers_filter_root_moves(Solver *solver, const CheckersEndgames *endgames,
                                const CheckersRequest *request, SolverLimits limits,
                                RootMoves *root_moves)
{
    const Kernel *kernel = endgames->numbering.kernel;
    KernelBoard board = kernel->board_of(&request->position);
    root_moves->verdict = checkers_endgames_probe(endgames, &request->position);
    Oracle oracle = {endgames, kernel, solver};
    /* With kings alone only a capture leads out, so the solver reaches one piece past the files. */
    if (root_moves->verdict == CHECKERS_UNKNOWN && board.kings == (board.own | board.other) &&
        squares_count(board.kings) == endgames->pieces + 1 && !root_moves->moves[0].captured &&
        solve(&oracle, &board, request, limits))
        root_moves->verdict = known_verdict(&oracle, &board);
    if (root_moves->verdict == CHECKERS_UNKNOWN || !board.other)
        return;
    int scores[KERNEL_MAX_MOVES] = {0};
    for (int i = 0; i < root_moves->count; i++)
        scores[i] = (int)verdict_by(&oracle, &board, &root_moves->moves[i]);
    keep_best(root_moves, scores);

    bool solved = root_moves->verdict != CHECKERS_DRAWN && !root_moves->moves[0].captured &&
                  root_moves->count > 1 && solve(&oracle, &board, request, limits);
    if (root_moves->verdict == CHECKERS_WON) {
        if (solved)
            keep_wins_in_time(solver, &board, request, root_moves);
        return;
    }
    if (solved) { /* the longest defence may reach the draw rule */
        for (int i = 0; i < root_moves->count; i++)
            scores[i] = plies_to_progress(solver, &board, &root_moves->moves[i]);
        keep_best(root_moves, scores);
    }
    for (int i = 0; i < root_moves->count; i++) {
        KernelBoard next = kernel->after(&board, &root_moves->moves[i]);
        scores[i] = trap_share(&oracle, &next, verdict_negated(root_moves->verdict));
    }
    keep_best(root_moves, scores);
}
