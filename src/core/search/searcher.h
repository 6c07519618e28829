/* One thread of Master's search. */
#ifndef CORE_SEARCH_SEARCHER_H
#define CORE_SEARCH_SEARCHER_H

#include "checkers/engine.h"
#include "core/kernels/board.h"
#include "core/network/network.h"
#include "core/search/transposition.h"

#include <time.h>

enum { SEARCH_MAX_DEPTH = 62, SEARCH_MAX_PLIES = 160, DRAW_RULE_IN_SIGHT = 16 /* plies */ };

/* An evaluation is in the network's units, up to NETWORK_MAX. A score above SCORE_DECIDED is a win
 * that the databases promise, and one above SCORE_FORCED_WIN a win that the search has seen to its
 * end. */
enum {
    SCORE_FORCED_WIN = CHECKERS_SCORE_WIN - 1000,
    SCORE_DECIDED = CHECKERS_SCORE_KNOWN_WIN - 2 * NETWORK_MAX,
    SCORE_INFINITE = CHECKERS_SCORE_WIN + 1,
};

typedef struct {
    int length;
    KernelMove moves[CHECKERS_LONGEST_LINE];
} PrincipalVariation;

typedef struct {
    PrincipalVariation line;
    int score, depth;
} SearchResult;

typedef struct Searcher Searcher;
typedef void SearchFunction(Searcher *searcher);

/* What all threads of one search share. They change only `over`, and the table's entries. */
typedef struct {
    const CheckersRequest *request;
    const KernelMove *moves; /* those to choose from */
    int move_count;
    TranspositionTable *table;
    const CheckersEndgames *endgames;
    int endgame_pieces;    /* the most to look up */
    bool searches_on_wins; /* the root is a known win, so the search goes on past won positions */
    int depth;             /* the limits; 0 for none */
    uint64_t nodes;
    int64_t deadline;
    void (*on_depth)(const Searcher *searcher); /* optional */
    atomic_bool over;
} SearchTask;

/* Past the last ply there are only captures, and each empties a square. */
enum { SEARCH_MOVE_ROOM = (SEARCH_MAX_PLIES + DRAUGHTS_MAX_SQUARES) * KERNEL_MAX_MOVES };

/* What is known of one position on the line being searched. */
typedef struct {
    uint64_t key;
    DraughtsCounts counts;
    int ending_left;   /* plies until the nearest ending is drawn */
    int last_move;     /* its history_move_index */
    bool skips_best;   /* asks the next search here to leave out the table's move */
    KernelMove *moves; /* its list, straight after that of the position before */
    PrincipalVariation line;
} SearchStack;

struct Searcher {
    Evaluator evaluator;
    void *history;          /* a History, whose size depends on the kernel */
    KernelMove *move_lists; /* SEARCH_MOVE_ROOM of them; not on the C stack, which may be small */
    SearchTask *task;
    SearchFunction *iterative_deepening;
    int man;      /* in the network's units; only the answer is divided by it */
    bool is_main; /* it checks the limits, and its result counts */
    bool stopped;
    bool counts_endings;
    int quiet_limit; /* 0 for none */
    uint64_t nodes;
    SearchResult result;
    SearchStack stack[2 + SEARCH_MAX_PLIES + 1]; /* the root is at 2, after two that are blank */
};

/* The clock that deadlines are on: nanoseconds, and it never jumps. */
static inline int64_t search_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static inline bool is_stopped(const CheckersRequest *request)
{
    return request->stop && atomic_load(request->stop);
}

/* For retrograde analysis; each is 0 for none. A step takes about half as long as a node. */
typedef struct {
    int64_t deadline;
    uint64_t steps;
} SolverLimits;

static inline bool solver_must_stop(SolverLimits limits, uint64_t steps,
                                    const CheckersRequest *request)
{
    return (limits.steps && steps >= limits.steps) ||
           (limits.deadline && search_clock() >= limits.deadline) || is_stopped(request);
}

#endif
