/* Choosing among the root's moves by the English databases. */
#include "core/search/master.h"

#include "base/minmax.h"
#include "core/endgame/probe.h"

#include <limits.h>

enum {
    MAX_KINGS_SOLVED = 5, /* six would take 250 MB */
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
    const Solver *solver; /* for positions with more pieces than the databases have */
} Oracle;

static CheckersVerdict known_verdict(const void *context, const KernelBoard *board)
{
    const Oracle *oracle = context;
    if (kernel_pieces(board) <= oracle->endgames->pieces)
        return checkers_probe_board(oracle->endgames, board);
    return solver_verdict(oracle->solver->cells[solver_cell_of(oracle->solver, board)]);
}

static CheckersVerdict verdict_by(const Oracle *oracle, const KernelBoard *board,
                                  const KernelMove *move)
{
    return verdict_of_best(board, move, 1, known_verdict, oracle);
}

static bool solve(Solver *solver, const CheckersEndgames *endgames, const CheckersRequest *request,
                  SolverLimits limits)
{
    if (draughts_count(request->position.kings) > MAX_KINGS_SOLVED ||
        !checkers_solver_set_position(solver, &request->position))
        return false;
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
    if (kernel_is_progress(board, move))
        return 0;
    KernelBoard next = kernel_after(board, move);
    uint8_t cell = solver->cells[solver_cell_of(solver, &next)];
    return solver_verdict(cell) == CHECKERS_DRAWN ? CHECKERS_MAX_DRAW_AFTER : solver_distance(cell);
}

/* Keeps the wins that are in time, with the most direct ones first. */
static void keep_wins_in_time(const Solver *solver, const KernelBoard *board,
                              const CheckersRequest *request, RootMoves *root_moves)
{
    int limit = draughts_quiet_limit(DRAUGHTS_ENGLISH, request->draw_after);
    int room = limit ? limit - request->counts.quiet_plies : INT_MAX;
    RootMoves all = *root_moves;
    int scores[ENGLISH_MAX_MOVES] = {0};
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
    KernelMove replies[ENGLISH_MAX_MOVES];
    int count = kernel_moves(next, replies);
    int likely = 0;
    int errors = 0;
    for (int i = 0; i < count; i++) {
        KernelBoard after = kernel_after(next, &replies[i]);
        CheckersVerdict verdict = verdict_by(oracle, next, &replies[i]);
        bool errs = verdict != CHECKERS_UNKNOWN && verdict < theirs;
        if (kernel_capturers(&after) && !replies[i].captured && errs)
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
    KernelBoard board = kernel_board_of(&request->position);
    root_moves->verdict = checkers_endgames_probe(endgames, &request->position);
    Oracle oracle = {endgames, solver};
    /* With kings alone only a capture leads out, so the solver reaches one piece past the files. */
    if (root_moves->verdict == CHECKERS_UNKNOWN && board.kings == (board.own | board.other) &&
        kernel_pieces(&board) == checkers_endgames_pieces(endgames) + 1 &&
        !root_moves->moves[0].captured && solve(solver, endgames, request, limits))
        root_moves->verdict = known_verdict(&oracle, &board);
    if (root_moves->verdict == CHECKERS_UNKNOWN || !board.other)
        return;
    int scores[ENGLISH_MAX_MOVES];
    for (int i = 0; i < root_moves->count; i++)
        scores[i] = (int)verdict_by(&oracle, &board, &root_moves->moves[i]);
    keep_best(root_moves, scores);

    bool solved = root_moves->verdict != CHECKERS_DRAWN && !root_moves->moves[0].captured &&
                  root_moves->count > 1 && solve(solver, endgames, request, limits);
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
        KernelBoard next = kernel_after(&board, &root_moves->moves[i]);
        scores[i] = trap_share(&oracle, &next, verdict_negated(root_moves->verdict));
    }
    keep_best(root_moves, scores);
}
