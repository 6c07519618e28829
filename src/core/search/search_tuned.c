/* Iterative deepening over a principal-variation search. There is no null move: in this game
 * having to move is too often what loses. */
#include "base/cpu_dispatch.h"
#include "core/endgame/probe.h"
#include "core/search/pruning.h"
#include "core/search/searcher.h"

#include <limits.h>

enum {
    NODES_BETWEEN_LOOKS = 256, /* at the clock and the stop flag */
    DRAW_RULE_IN_SIGHT = 16,   /* plies */
    FIRST_WINDOW = 16,
    BONUS_A_PLY = 180, /* for the history of a move that refutes */
    MOST_BONUS = 2000,
};

typedef struct {
    const LeanBoard *board;
    SearchPly *ply;
    int height; /* plies from the root */
    int depth, alpha, beta;
    bool on_main_line, expects_cut;
    TableEntry entry;
    int guess; /* the score without a search; set only off the main line */
    int known; /* what the databases add to the judgement */
} Node;

static int search(Searcher *searcher, const LeanBoard *board, int height, int depth, int alpha,
                  int beta, bool expects_cut);

HOT SearchPly *ply_at(Searcher *searcher, int height)
{
    return &searcher->plies[height + 2];
}

static void look_up_from_work(Searcher *searcher)
{
    SearchTask *task = searcher->task;
    const atomic_bool *stop = task->request->stop;
    /* The first depth always ends, so that there is a move to give. */
    if (searcher->leads && searcher->result.depth > 0 &&
        ((stop && atomic_load(stop)) || (task->nodes && searcher->nodes >= task->nodes) ||
         (task->deadline && checkers_search_clock() >= task->deadline)))
        atomic_store(&task->over, true);
    searcher->halted = atomic_load_explicit(&task->over, memory_order_relaxed);
}

HOT void count_node(Searcher *searcher)
{
    if (++searcher->nodes % NODES_BETWEEN_LOOKS == 0)
        look_up_from_work(searcher);
}

static int judge(Searcher *searcher, const LeanBoard *board)
{
    return judge_board(&searcher->judge, board);
}

/* An advantage fades as the draw rule nears, which makes the side ahead get on with it. */
HOT int faded(const Searcher *searcher, int judgement, int quiet_plies)
{
    int draw_after = searcher->task->request->draw_after;
    int span = 2 * (draw_after ? draw_after : CHECKERS_DEFAULT_DRAW_AFTER);
    return quiet_plies ? judgement - judgement * least(quiet_plies, span / 2) / span : judgement;
}

/* True if the databases settle the score. If they tell only who wins, that goes into `score` to
 * be added to the judgement. */
HOT bool consult_endgames(Searcher *searcher, const LeanBoard *board, int height, int *score)
{
    const SearchTask *task = searcher->task;
    *score = 0;
    if (lean_pieces(board) > task->endgame_pieces)
        return false;
    CheckersVerdict verdict = checkers_probe_lean(task->endgames, board);
    if (verdict == CHECKERS_UNKNOWN)
        return false;
    if (verdict != CHECKERS_DRAWN)
        *score = verdict == CHECKERS_WON ? SCORE_KNOWN - height : height - SCORE_KNOWN;
    if (verdict != CHECKERS_DRAWN && task->searches_on_wins)
        return false;
    /* Of two draws, or two wins, take the one that looks better. */
    *score += judge(searcher, board) / 16;
    return true;
}

/* Plays out the captures, which are forced, so there is no standing pat. */
static int quiesce(Searcher *searcher, const LeanBoard *board, int height, int quiet_plies,
                   int alpha, int beta)
{
    Bits capturers = lean_capturers(board);
    int best = height - SCORE_WIN;
    if (!capturers) {
        int known = 0;
        if (!lean_can_step(board))
            return best;
        if (consult_endgames(searcher, board, height, &known))
            return known;
        return known + faded(searcher, judge(searcher, board), quiet_plies);
    }
    LeanMove moves[CHECKERS_MAX_MOVES];
    int count = lean_captures(board, capturers, moves);
    for (int i = 0; i < count && best < beta; i++) {
        LeanBoard next = lean_after(board, &moves[i]);
        count_node(searcher);
        best = most(best, -quiesce(searcher, &next, height + 1, 0, -beta, -most(alpha, best)));
    }
    return best;
}

/* One repetition counts as a draw: whatever could be done now could have been done before. */
HOT bool is_drawn(Searcher *searcher, const LeanBoard *board, int height)
{
    const CheckersRequest *request = searcher->task->request;
    const SearchPly *ply = ply_at(searcher, height);
    if (request->draw_after && ply->quiet_plies >= request->draw_after)
        return lean_can_step(board) || lean_capturers(board);
    int reach =
        least(ply->quiet_plies, height + least(request->earlier_count, CHECKERS_MOST_EARLIER));
    for (int back = 4; back <= reach; back += 2)
        if (ply->key == (back <= height ? ply[-back].key : request->earlier[back - height - 1]))
            return true;
    return false;
}

/* Near the draw rule a position's value depends on the count, so that becomes part of its key. */
HOT uint64_t table_key(const Searcher *searcher, const SearchPly *ply)
{
    int draw_after = searcher->task->request->draw_after;
    bool near =
        draw_after && ply->quiet_plies > 0 && draw_after - ply->quiet_plies < DRAW_RULE_IN_SIGHT;
    return ply->key + (near ? (uint64_t)ply->quiet_plies * 0x9E3779B97F4A7C15U : 0);
}

/* The table counts a win's distance from its own position, and the search from the root. */
HOT int moved_by(int score, int plies)
{
    return score > SCORE_DECIDED ? score + plies : score < -SCORE_DECIDED ? score - plies : score;
}

HOT bool entry_settles(const Node *node, int score)
{
    return !node->on_main_line && node->entry.depth >= node->depth &&
           node->entry.bound & (score >= node->beta ? BOUND_LOWER : BOUND_UPPER);
}

HOT LeanBoard descend(Searcher *searcher, const Node *node, const LeanMove *move)
{
    LeanBoard next = lean_after(node->board, move);
    SearchPly *below = node->ply + 1;
    below->key = lean_key(&next);
    __builtin_prefetch(table_bucket(searcher->task->table, below->key));
    below->quiet_plies = lean_is_progress(node->board, move) ? 0 : node->ply->quiet_plies + 1;
    below->arrived_by = ordering_kind(node->board, move);
    return next;
}

static void extend_line(SearchLine *line, const LeanMove *move, const SearchLine *rest)
{
    line->length = 1 + least(rest->length, CHECKERS_LONGEST_LINE - 1);
    line->moves[0] = *move;
    memcpy(line->moves + 1, rest->moves, (size_t)(line->length - 1) * sizeof *move);
}

HOT int reduction(const Node *node, const LeanMove *move, int tried, int merit)
{
    LeanBoard next = lean_after(node->board, move);
    return pruning_reduction(node->depth, tried, merit, node->alpha - node->guess,
                             node->on_main_line, lean_capturers(&next) != 0);
}

/* The first move gets the whole window. The others need only be shown to be no better. */
HOT int try_move(Searcher *searcher, const Node *node, const LeanMove *move, int depth, int tried,
                 int reduced_by)
{
    LeanBoard next = descend(searcher, node, move);
    int height = node->height + 1;
    int alpha = node->alpha;
    if (tried > 0) {
        int score = -search(searcher, &next, height, depth - reduced_by, -alpha - 1, -alpha,
                            reduced_by || !node->expects_cut);
        if (score > alpha && reduced_by)
            score = -search(searcher, &next, height, depth, -alpha - 1, -alpha, !node->expects_cut);
        if (score <= alpha || !node->on_main_line)
            return score;
    }
    return -search(searcher, &next, height, depth, -node->beta, -alpha,
                   !node->on_main_line && !node->expects_cut);
}

HOT void learn_from_cut(const Node *node, const HistoryRows *rows, const LeanMove *moves,
                        const int *ranks, int cutter)
{
    int bonus = least(BONUS_A_PLY * node->depth, MOST_BONUS);
    for (int i = 0; i <= cutter; i++)
        ordering_learn(rows, node->board, &moves[ordering_index(ranks[i])],
                       i == cutter ? bonus : -bonus);
}

/* Returns the best score, and leaves a move that raised alpha in the node's entry. */
HOT int try_moves(Searcher *searcher, Node *node, const LeanMove *moves, int count)
{
    History *history = &searcher->history;
    HistoryRows rows = {history->plain, history->after[node->ply->arrived_by],
                        history->after[node->ply[-1].arrived_by]};
    bool captures = moves[0].captured != 0;
    int ranks[CHECKERS_MAX_MOVES];
    for (int i = 0; i < count; i++) {
        int merit = ordering_merit(&rows, node->board, &moves[i]);
        ranks[i] =
            ordering_rank(captures ? merit + ordering_haul(node->board, &moves[i]) : merit, i);
    }
    if (node->entry.move < least(count, TABLE_NO_MOVE))
        ranks[node->entry.move] = ordering_rank(INT_MAX / CHECKERS_MAX_MOVES, node->entry.move);
    int depth = count == 1 ? node->depth : node->depth - 1;
    int best = -SCORE_INFINITE;
    for (int tried = 0; tried < count; tried++) {
        ordering_pick(ranks, tried, count);
        int index = ordering_index(ranks[tried]);
        int reduced_by = tried && !captures ? reduction(node, &moves[index], tried,
                                                        ranks[tried] / CHECKERS_MAX_MOVES)
                                            : 0;
        int score = try_move(searcher, node, &moves[index], depth, tried, reduced_by);
        if (searcher->halted)
            return 0;
        best = most(best, score);
        if (score <= node->alpha)
            continue;
        node->alpha = score;
        node->entry.move = (unsigned)least(index, TABLE_NO_MOVE) & TABLE_NO_MOVE;
        if (node->on_main_line)
            extend_line(&node->ply->line, &moves[index], &node->ply[1].line);
        if (score >= node->beta) {
            if (count > 1)
                learn_from_cut(node, &rows, moves, ranks, tried);
            break;
        }
    }
    return best;
}

/* True if a quiet position is so good that the full search can be spared. */
HOT bool is_plainly_good(Searcher *searcher, Node *node, int *score)
{
    if (node->entry.judgement == TABLE_NO_JUDGEMENT)
        node->entry.judgement =
            (unsigned)(judge(searcher, node->board) + TABLE_JUDGEMENT_ZERO) & 0x1FFFU;
    int guess = node->known + faded(searcher, node->entry.judgement - TABLE_JUDGEMENT_ZERO,
                                    node->ply->quiet_plies);
    int stored = moved_by(node->entry.score, -node->height);
    if (node->entry.bound & (stored > guess ? BOUND_LOWER : BOUND_UPPER))
        guess = stored;
    node->guess = guess;
    if (guess >= SCORE_SEEN ||
        !pruning_is_safe(node->depth, guess - node->beta, node->beta - node->known,
                         lean_is_threatened(node->board)))
        return false;
    *score = guess - node->beta < NETWORK_MOST ? (guess + node->beta) / 2 : guess;
    return true;
}

HOT void remember(const Searcher *searcher, Node *node, _Atomic uint64_t *place, int score,
                  int first_alpha)
{
    unsigned bound = score >= node->beta   ? BOUND_LOWER
                     : score > first_alpha ? BOUND_EXACT
                                           : BOUND_UPPER;
    TableEntry *entry = &node->entry;
    if (bound == BOUND_EXACT || node->depth + 3 > entry->depth) {
        entry->score = (int16_t)moved_by(score, node->height);
        entry->depth = (unsigned)node->depth & 63U;
        entry->bound = bound & 3U;
    }
    entry->age = searcher->task->table->age % TABLE_AGES;
    table_store(place, *entry);
}

/* A threatened capture gets one ply more, to see whether it can be met. */
HOT bool is_leaf(const LeanBoard *board, int depth)
{
    return depth < 0 || (depth == 0 && (lean_capturers(board) || !lean_is_threatened(board)));
}

static int search(Searcher *searcher, const LeanBoard *board, int height, int depth, int alpha,
                  int beta, bool expects_cut)
{
    SearchPly *ply = ply_at(searcher, height);
    bool on_main_line = beta - alpha > 1;
    ply->line.length = 0;
    count_node(searcher);
    if (ply->quiet_plies && is_drawn(searcher, board, height))
        return 0;
    if (is_leaf(board, depth) || height == SEARCH_MOST_PLIES)
        return quiesce(searcher, board, height, ply->quiet_plies, alpha, beta);
    /* No line from here can beat a quicker win that is already in hand. */
    alpha = most(alpha, height - SCORE_WIN);
    beta = least(beta, SCORE_WIN - height - 1);
    if (alpha >= beta)
        return alpha;

    Node node = {board, ply, height, depth, alpha, beta, on_main_line, expects_cut, {0}, alpha, 0};
    LeanMove moves[CHECKERS_MAX_MOVES];
    Bits capturers = lean_capturers(board);
    int count = capturers ? lean_captures(board, capturers, moves) : 0;
    if (count == 1) { /* a forced move costs no depth, and is not worth an entry */
        int score = try_move(searcher, &node, moves, depth, 0, 0);
        if (on_main_line)
            extend_line(&ply->line, moves, &ply[1].line);
        return score;
    }
    if (!capturers && !lean_can_step(board))
        return height - SCORE_WIN;

    _Atomic uint64_t *place =
        table_find(searcher->task->table, table_key(searcher, ply), &node.entry);
    int score = moved_by(node.entry.score, -height);
    if (entry_settles(&node, score))
        return score;
    if (!capturers) {
        if (consult_endgames(searcher, board, height, &node.known))
            return node.known;
        if (!on_main_line && abs(beta) < SCORE_SEEN && is_plainly_good(searcher, &node, &score))
            return score;
        count = lean_steps(board, board->own, moves);
    }
    /* With no move to try first it is costly, and was of no interest at the last depth. */
    if (depth >= 4 && node.entry.move == TABLE_NO_MOVE && (on_main_line || expects_cut))
        node.depth--;
    score = try_moves(searcher, &node, moves, count);
    if (!searcher->halted)
        remember(searcher, &node, place, score, alpha);
    return score;
}

/* Searches the root's moves, and keeps them in the order of their last successes. */
static int search_root(Searcher *searcher, Node root, LeanMove *moves)
{
    int best = -SCORE_INFINITE;
    for (int tried = 0; tried < searcher->task->move_count && root.alpha < root.beta; tried++) {
        root.guess = root.alpha;
        LeanMove move = moves[tried];
        int reduced_by = tried > 1 && !move.captured ? reduction(&root, &move, tried, 0) : 0;
        int score = try_move(searcher, &root, &move, root.depth - 1, tried, reduced_by);
        if (searcher->halted)
            break;
        best = most(best, score);
        if (score <= root.alpha)
            continue;
        root.alpha = searcher->result.score = score;
        extend_line(&searcher->result.line, &move, &root.ply[1].line);
        memmove(moves + 1, moves, (size_t)tried * sizeof *moves);
        moves[0] = move;
    }
    return best;
}

/* Tries a narrow window round the last score, and widens it until the score falls inside. */
static void search_to_depth(Searcher *searcher, Node root, LeanMove *moves)
{
    int window =
        root.depth < 4 ? 2 * SCORE_INFINITE : FIRST_WINDOW + abs(searcher->result.score) / 16;
    root.alpha = most(searcher->result.score - window, -SCORE_INFINITE);
    root.beta = least(searcher->result.score + window, SCORE_INFINITE);
    for (;; window *= 2) {
        int score = search_root(searcher, root, moves);
        if (searcher->halted || (score > root.alpha && score < root.beta))
            return;
        if (score <= root.alpha)
            root.alpha = most(score - window, -SCORE_INFINITE);
        else
            root.beta = least(score + window, SCORE_INFINITE);
    }
}

void TUNED(checkers_deepen)(Searcher *searcher)
{
    SearchTask *task = searcher->task;
    LeanBoard board = lean_board(&task->request->position);
    LeanMove moves[CHECKERS_MAX_MOVES];
    memcpy(moves, task->moves, (size_t)task->move_count * sizeof *moves);
    Node root = {.board = &board, .ply = ply_at(searcher, 0), .on_main_line = true};
    *root.ply = (SearchPly){.key = lean_key(&board), .quiet_plies = task->request->quiet_plies};
    searcher->result = (SearchResult){.line = {1, {moves[0]}}};
    searcher->nodes = 0;
    searcher->halted = false;
    int last = task->depth ? least(task->depth, SEARCH_MOST_DEPTH) : SEARCH_MOST_DEPTH;
    for (root.depth = 1; root.depth <= last && !searcher->halted; root.depth++) {
        search_to_depth(searcher, root, moves);
        if (searcher->halted)
            break;
        searcher->result.depth = root.depth;
        if (searcher->leads && task->on_depth)
            task->on_depth(searcher);
        /* Reductions may hide a quicker end, but hardly one this far inside the depth. */
        if (searcher->leads && 2 * (SCORE_WIN - abs(searcher->result.score)) < root.depth)
            break;
        look_up_from_work(searcher);
    }
}
