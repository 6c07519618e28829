/* How Master answers a request: by the book, the databases and the search. */
#include "base/embedded_data.h"
#include "base/minmax.h"
#include "core/search/master.h"
#include "draughts/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_MILLISECONDS = 1000,
    FORCED_MOVE_DEPTH = 6, /* enough for a score, in no time */
    LENT_HASH_MIB = 8,
    SOLVER_STEPS_A_NODE = 2, /* they take about as long */
};

static int public_score(int score, int man)
{
    if (abs(score) > SCORE_FORCED_WIN)
        return score;
    int known = score > SCORE_DECIDED    ? CHECKERS_SCORE_KNOWN_WIN
                : score < -SCORE_DECIDED ? -CHECKERS_SCORE_KNOWN_WIN
                                         : 0;
    return known + (score - known) * CHECKERS_SCORE_MAN / man;
}

void draughts_master_fill_answer(const Searcher *searcher, CheckersAnswer *answer)
{
    const SearchResult *result = &searcher->result;
    DraughtsPosition position = searcher->task->request->position;
    answer->score = public_score(result->score, searcher->man);
    answer->depth = result->depth;
    answer->line_length = result->line.length;
    for (int i = 0; i < result->line.length; i++) {
        answer->line[i] = draughts_move_with_path(&position, &result->line.moves[i]);
        position = draughts_after(&position, &answer->line[i]);
    }
    answer->move = answer->line[0];
}

static void report_progress(const Searcher *searcher)
{
    const CheckersRequest *request = searcher->task->request;
    CheckersAnswer so_far = {.nodes = searcher->nodes};
    draughts_master_fill_answer(searcher, &so_far);
    request->on_progress(request->context, &so_far);
}

/* The moment at which only one part in `parts` of the time now left will remain. */
static int64_t deadline_leaving(int64_t deadline, int parts)
{
    return deadline ? deadline - (deadline - search_clock()) / parts : 0;
}

SearchTask draughts_master_task(const CheckersRequest *request)
{
    CheckersLimits limits = request->limits;
    if (limits.milliseconds <= 0 && limits.depth <= 0 && !limits.nodes)
        limits.milliseconds = DEFAULT_MILLISECONDS;
    int64_t allowed = limits.milliseconds * INT64_C(1000000);
    return (SearchTask){.request = request,
                        .depth = max_int(limits.depth, 0),
                        .nodes = limits.nodes,
                        .deadline = allowed > 0 ? search_clock() + allowed : 0,
                        .on_depth = request->on_progress ? report_progress : NULL};
}

/* The quickest way to progress may give a piece away just to restart the draw rule's count. So the
 * search first gets half of the time to find a forced win among all the moves that win in time. */
static bool finds_forced_win(CheckersMaster *master, SearchTask *task, CheckersAnswer *answer)
{
    int64_t deadline = task->deadline;
    task->deadline = deadline_leaving(deadline, 2);
    task->nodes -= task->nodes / 2;
    answer->nodes += checkers_master_search(master, task);
    task->deadline = deadline;
    return master->searchers[0].result.score > SCORE_FORCED_WIN;
}

static void consult_endgames(CheckersMaster *master, SearchTask *task, SolverLimits limits,
                             RootMoves *root_moves)
{
    const CheckersEndgames *endgames = draughts_master_endgames(master);
    if (!endgames)
        return;
    checkers_filter_root_moves(&master->solver, endgames, task->request, limits, root_moves);
    if (root_moves->verdict != CHECKERS_DRAWN && draughts_win_may_be_late(task->request)) {
        root_moves->verdict = CHECKERS_UNKNOWN; /* the search has the counts, and says */
        return;
    }
    task->endgames = endgames;
    task->searches_on_wins = root_moves->verdict == CHECKERS_WON;
    /* When all the moves left draw or lose, the network knows best which ones are hard to meet. */
    if (root_moves->verdict == CHECKERS_UNKNOWN || root_moves->verdict == CHECKERS_WON)
        task->endgame_pieces = checkers_endgames_pieces(endgames);
}

static void think(CheckersMaster *master, const CheckersRequest *request, CheckersAnswer *answer)
{
    SearchTask task = draughts_master_task(request);
    RootMoves root_moves = {.verdict = CHECKERS_UNKNOWN};
    root_moves.count = master->family->list_moves(&request->position, root_moves.moves);
    /* Solving comes first: each move made without it may waste the draw rule's plies. */
    SolverLimits limits = {deadline_leaving(task.deadline, 8), SOLVER_STEPS_A_NODE * task.nodes};
    if (master->family->filter_lone_king)
        root_moves.count = master->family->filter_lone_king(&master->lone_king, request, limits,
                                                            root_moves.moves, root_moves.count);
    consult_endgames(master, &task, limits, &root_moves);
    task.moves = root_moves.moves;
    task.move_count = root_moves.count;

    bool has_slower_wins = root_moves.direct > 0 && root_moves.direct < root_moves.count;
    if (!has_slower_wins || !finds_forced_win(master, &task, answer)) {
        task.move_count = has_slower_wins ? root_moves.direct : root_moves.count;
        if (task.move_count == 1 && task.deadline)
            task.depth = FORCED_MOVE_DEPTH;
        answer->nodes += checkers_master_search(master, &task);
    }
    draughts_master_fill_answer(&master->searchers[0], answer);
    if (root_moves.verdict == CHECKERS_DRAWN)
        answer->score = 0;
    if (root_moves.verdict == CHECKERS_LOST && answer->score > -SCORE_FORCED_WIN)
        answer->score = -CHECKERS_SCORE_KNOWN_WIN;
    answer->stopped = is_stopped(request);
}

CheckersMaster *draughts_lend_master(CheckersRequest *request)
{
    if (request->master)
        return NULL;
    request->master =
        checkers_master_new(&(CheckersMasterOptions){.hash_mib = LENT_HASH_MIB}, NULL);
    return request->master;
}

bool draughts_master_think(const CheckersRequest *request, CheckersAnswer *answer)
{
    CheckersRequest own = *request;
    CheckersMaster *lent = draughts_lend_master(&own);
    bool ready = own.master && draughts_master_set_variant(own.master, own.position.variant);
    *answer = (CheckersAnswer){0};
    if (ready)
        think(own.master, request, answer);
    checkers_master_free(lent);
    return ready;
}

/* The book has a line for each position, with its FEN and then the moves to choose from. */
int checkers_book_moves(const DraughtsPosition *position, DraughtsMove moves[ENGLISH_MAX_MOVES])
{
    char heading[DRAUGHTS_FEN_SIZE + 2];
    snprintf(heading, sizeof heading, "\n%s ", draughts_fen(position).text);
    const char *at = strstr((const char *)CHECKERS_BOOK, heading);
    int count = 0;
    if (!at)
        return 0;
    for (at += strlen(heading) - 1; *at == ' ' && count < ENGLISH_MAX_MOVES; count++) {
        char text[DRAUGHTS_MOVE_TEXT_SIZE];
        int length = (int)strcspn(++at, " \n");
        snprintf(text, sizeof text, "%.*s", length, at);
        at += length;
        if (!draughts_move_parse(position, text, &moves[count], NULL))
            break;
    }
    return count;
}

bool draughts_master_choose(const CheckersRequest *request, CheckersAnswer *answer)
{
    if (request->position.variant != DRAUGHTS_ENGLISH ||
        (request->master && request->master->options.no_book))
        return draughts_master_think(request, answer);
    DraughtsMove book[ENGLISH_MAX_MOVES];
    int count = checkers_book_moves(&request->position, book);
    if (!count)
        return draughts_master_think(request, answer);
    CheckersRandom random = {request->seed};
    DraughtsMove move = book[checkers_random_below(&random, count)];
    *answer = (CheckersAnswer){.move = move, .line_length = 1, .line = {move}};
    return true;
}
