/* Master as the rest of the core and the training see it. */
#ifndef CORE_SEARCH_MASTER_H
#define CORE_SEARCH_MASTER_H

#include "core/endgame/solver.h"
#include "core/kernels/english.h"
#include "core/search/family_table.h"

/* A man in the network's units, for weights that have no calibration: its average over a game. */
enum { MASTER_MAN = 400 };

struct CheckersMaster {
    Network *networks[DRAUGHTS_VARIANTS]; /* each is read when it is first played */
    const Network *given;                 /* that of the options, or NULL */
    DraughtsVariant variant; /* that the searchers and the table are set for, if `family` is */
    const SearchFamily *family;
    CheckersMasterOptions options;
    TranspositionTable table;
    Solver solver;
    LoneKingTable lone_king;
    Searcher *searchers;
    char *histories;        /* the searchers' */
    KernelMove *move_lists; /* for each searcher; only the start of its room is ever touched */
};

/* A change of rule set clears all that it has learned. False if memory is out. */
bool draughts_master_set_variant(CheckersMaster *master, DraughtsVariant variant);

typedef bool MasterCall(const CheckersRequest *request, CheckersAnswer *answer);

/* For a position with a legal move. The second never uses the book, so its answer has a score. */
MasterCall draughts_master_choose, draughts_master_think;

/* Gives the request a small Master if it has none. Returns that one, to be freed, or NULL. */
CheckersMaster *draughts_lend_master(CheckersRequest *request);

/* With the least memory, for up to some ten thousand nodes. NULL if memory is out. */
CheckersMaster *draughts_smallest_master(void);

/* The weight file that is compiled in. */
const uint8_t *draughts_built_in_weights(DraughtsVariant variant, size_t *size);

/* With the request's limits, counted from now, and no moves yet. */
SearchTask draughts_master_task(const CheckersRequest *request);

/* Fills in the move, line, score and depth that a searcher has found. */
void draughts_master_fill_answer(const Searcher *searcher, CheckersAnswer *answer);

/* One search on all threads, with nothing round it: no book and no filter on the root's moves. The
 * Master has been set to the rule set, and the task's table is filled in here. Returns the nodes
 * searched; the result is the first searcher's. */
uint64_t checkers_master_search(CheckersMaster *master, SearchTask *task);

/* Lists the opening book's moves and returns their count, which is 0 out of the book. */
int checkers_book_moves(const DraughtsPosition *position, DraughtsMove moves[ENGLISH_MAX_MOVES]);

/* The legal move that a kernel's move stands for. */
DraughtsMove draughts_move_with_path(const DraughtsPosition *position, const KernelMove *move);

typedef struct {
    KernelMove moves[KERNEL_MAX_MOVES];
    int count;
    int direct; /* how many of the first moves are the quickest to progress; 0 if not known */
    CheckersVerdict verdict;
} RootMoves;

/* Those of its options, if they are for the rule set that it is set to; else NULL. */
const CheckersEndgames *draughts_master_endgames(const CheckersMaster *master);

/* Whether an ending's count has run so far that a win in the databases may no longer fit. */
bool draughts_win_may_be_late(const CheckersRequest *request);

/* Filters the root's moves when the databases know the position. Knowing that it is won does not
 * win it: the moves kept must also make progress before the draw rule ends the game. Solving goes
 * on from move to move, for as long as no man advances and nothing is taken. */
void checkers_filter_root_moves(Solver *solver, const CheckersEndgames *endgames,
                                const CheckersRequest *request, SolverLimits limits,
                                RootMoves *root_moves);

#endif
