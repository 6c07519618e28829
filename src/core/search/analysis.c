/* Each line is a search of the moves that no earlier line has taken. */
#include "draughts/analysis.h"

#include "base/minmax.h"
#include "core/search/master.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int count;
    KernelMove moves[KERNEL_MAX_MOVES];
    CheckersVerdict verdicts[KERNEL_MAX_MOVES];
} Remaining;

static CheckersVerdict probe(const CheckersEndgames *endgames, const DraughtsPosition *position)
{
    return endgames ? checkers_endgames_probe(endgames, position) : CHECKERS_UNKNOWN;
}

/* `endgames` is NULL unless they know the position. */
static void list_moves(const CheckersMaster *master, const CheckersEndgames *endgames,
                       const DraughtsPosition *position, Remaining *remaining)
{
    remaining->count = master->family->list_moves(position, remaining->moves);
    for (int i = 0; i < remaining->count; i++) {
        DraughtsPosition after = master->family->after(position, &remaining->moves[i]);
        remaining->verdicts[i] = verdict_negated(probe(endgames, &after));
    }
}

/* Copies the moves of the best verdict that is left, and returns it. */
static CheckersVerdict choose_candidates(const Remaining *remaining, KernelMove *moves, int *count)
{
    CheckersVerdict best = CHECKERS_UNKNOWN;
    for (int i = 0; i < remaining->count; i++)
        best = remaining->verdicts[i] > best ? remaining->verdicts[i] : best;
    *count = 0;
    for (int i = 0; i < remaining->count; i++)
        if (remaining->verdicts[i] == best)
            moves[(*count)++] = remaining->moves[i];
    return best;
}

/* Removes the move, and every other path to the same result. */
static void remove_move(const CheckersMaster *master, const DraughtsPosition *position,
                        const DraughtsMove *move, Remaining *remaining)
{
    DraughtsPosition taken = draughts_after(position, move);
    int kept = 0;
    for (int i = 0; i < remaining->count; i++) {
        DraughtsPosition after = master->family->after(position, &remaining->moves[i]);
        remaining->moves[kept] = remaining->moves[i];
        remaining->verdicts[kept] = remaining->verdicts[i];
        kept += !draughts_position_equal(&after, &taken);
    }
    remaining->count = kept;
}

static int score_with_verdict(CheckersVerdict verdict, int score)
{
    if (verdict == CHECKERS_WON && score <= SCORE_FORCED_WIN)
        return CHECKERS_SCORE_KNOWN_WIN;
    if (verdict == CHECKERS_LOST && score >= -SCORE_FORCED_WIN)
        return -CHECKERS_SCORE_KNOWN_WIN;
    return verdict == CHECKERS_DRAWN ? 0 : score;
}

/* A later search may find a better score than an earlier one did. */
static void insert_line(DraughtsAnalysis *analysis, const CheckersAnswer *found,
                        CheckersVerdict verdict)
{
    DraughtsAnalysisLine line = {score_with_verdict(verdict, found->score), verdict,
                                 .length = min_int(found->line_length, DRAUGHTS_ANALYSIS_PLIES)};
    memcpy(line.moves, found->line, (size_t)line.length * sizeof *line.moves);
    int place = analysis->count++;
    for (; place && analysis->lines[place - 1].score < line.score; place--)
        analysis->lines[place] = analysis->lines[place - 1];
    analysis->lines[place] = line;
}

static void keep_whole_depth(void *found, const CheckersAnswer *so_far)
{
    *(CheckersAnswer *)found = *so_far;
}

/* A depth that was cut short may leave a bound for a score, and a line of one move. */
static CheckersAnswer search_to_whole_depth(CheckersMaster *master, SearchTask *task)
{
    CheckersAnswer *found = task->request->context;
    *found = (CheckersAnswer){0};
    checkers_master_search(master, task);
    if (!found->depth)
        draughts_master_fill_answer(&master->searchers[0], found);
    return *found;
}

/* Each search may take half of what is left, and the last one all. */
static void analyse(CheckersMaster *master, const CheckersRequest *request,
                    DraughtsAnalysis *analysis)
{
    const DraughtsPosition *position = &request->position;
    CheckersRequest reporting = *request;
    reporting.on_progress = keep_whole_depth;
    reporting.context = &(CheckersAnswer){0};
    SearchTask task = draughts_master_task(&reporting);
    int64_t deadline = task.deadline;
    task.endgames = draughts_master_endgames(master);
    if (draughts_win_may_be_late(request) && probe(task.endgames, position) != CHECKERS_DRAWN)
        task.endgames = NULL;
    analysis->verdict = probe(task.endgames, position);
    Remaining remaining;
    KernelMove candidates[KERNEL_MAX_MOVES];
    list_moves(master, analysis->verdict ? task.endgames : NULL, position, &remaining);
    task.moves = candidates;
    while (remaining.count && analysis->count < DRAUGHTS_ANALYSIS_LINES && !is_stopped(request)) {
        CheckersVerdict verdict = choose_candidates(&remaining, candidates, &task.move_count);
        bool is_last = remaining.count == 1 || analysis->count == DRAUGHTS_ANALYSIS_LINES - 1;
        task.deadline = deadline && !is_last ? (deadline + search_clock()) / 2 : deadline;
        task.nodes -= is_last ? 0 : task.nodes / 2;
        task.searches_on_wins = verdict == CHECKERS_WON;
        /* Where the result is settled, looking it up would cut every line off at its first move. */
        bool looks_up = verdict == CHECKERS_UNKNOWN || verdict == CHECKERS_WON;
        task.endgame_pieces = looks_up ? checkers_endgames_pieces(task.endgames) : 0;
        CheckersAnswer found = search_to_whole_depth(master, &task);
        if (!analysis->count)
            analysis->depth = found.depth;
        if (!analysis->count && abs(found.score) <= SCORE_FORCED_WIN) /* a forced win ends early */
            task.depth = max_int(found.depth, 1);
        insert_line(analysis, &found, verdict);
        remove_move(master, position, &found.move, &remaining);
    }
}

bool draughts_analyse(const CheckersRequest *request, DraughtsAnalysis *analysis)
{
    *analysis = (DraughtsAnalysis){0};
    if (!draughts_can_move(&request->position))
        return false;
    CheckersRequest own = *request;
    CheckersMaster *lent = draughts_lend_master(&own);
    bool ready = own.master && draughts_master_set_variant(own.master, own.position.variant);
    if (ready)
        analyse(own.master, request, analysis);
    checkers_master_free(lent);
    return ready && !is_stopped(request);
}
