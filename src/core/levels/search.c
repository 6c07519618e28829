#include "core/levels/search.h"

#include "base/minmax.h"
#include "core/kernels/english.h"
#include "core/rules/make_move.h"
#include "core/rules/movegen.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEEPEST = 16,
    ORDERING_PLIES_SAVED = 4,
    TABLE_BITS = 12,
    MOVE_STACK_SIZE = 16 * MAX_CANDIDATES, /* listed at all the nodes from the root to a leaf */
    REPETITION_PLIES = 2,                  /* its own move and the reply */
    MAX_WITHOUT_TWO_KINGS = 3,             /* pieces, in any ending that is counted */
    MAX_NODES_WITH_FLYING_KINGS = 3000000,
};

/* Where kings fly: the depth limit, once the two sides' numbers of moves multiply to over
 * `width`. */
static const struct {
    int width, depth;
} DEPTH_LIMITS[] = {{1500, 4}, {450, 5}, {200, 6}};

/* A transposition table entry. Only a node of the same depth and ply may use it, so that the table
 * changes no value. */
typedef struct {
    DraughtsSquares pieces[2], kings;
    uint32_t depth_and_ply;
    int16_t lower_bound, upper_bound;
    uint8_t endings[DRAUGHTS_MAX_ENDINGS];
} TableEntry;

typedef struct DraughtsSearch {
    const CheckersRequest *request;
    const SearchOptions *options;
    const Grid *grid;
    int deepest;
    uint64_t most_nodes; /* past them it only evaluates, so that no position takes long */
    int quiet_limit;     /* plies without progress that draw, or 0 */
    bool has_endings, repetition_draws;
    uint64_t nodes;
    bool stopped;
    /* The history heuristic: cutoffs by side, first square and last square. */
    int history[2][DRAUGHTS_MAX_SQUARES][DRAUGHTS_MAX_SQUARES];
    TableEntry table[1 << TABLE_BITS];
    int listed;
    DraughtsMove moves[MOVE_STACK_SIZE]; /* last, because it needs no clearing */
} Search;

typedef struct {
    DraughtsPosition position;
    DraughtsCounts counts;
    int ply;
    int depth_left;
} Node;

int draughts_candidates(const DraughtsPosition *position, Candidates *candidates)
{
    return candidates->count = draughts_list_choices(position, candidates->moves, MAX_CANDIDATES);
}

/* A quick test that spares most nodes the rules of the endings. */
HOT bool may_be_in_ending(const Search *search, const Node *node)
{
    const DraughtsSquares *pieces = node->position.pieces;
    DraughtsSquares kings = node->position.kings;
    return search->has_endings && ((pieces[0] & kings && pieces[1] & kings) ||
                                   squares_count(pieces[0] | pieces[1]) <= MAX_WITHOUT_TWO_KINGS);
}

/* Fills `child` in place: copying a node just written stalls the processor. */
HOT void make_move(const Search *search, const Node *node, const DraughtsMove *move, Node *child)
{
    child->position = move_after(search->grid, &node->position, move);
    child->ply = node->ply + 1;
    child->depth_left = node->depth_left - 1;
    int quiet_plies = move_is_progress(&node->position, move) ? 0 : node->counts.quiet_plies + 1;
    child->counts = (DraughtsCounts){.quiet_plies = quiet_plies};
    if (may_be_in_ending(search, node))
        child->counts = draughts_counts_after(&node->counts, &node->position, move);
}

static int *history_of(Search *search, CheckersSide side, const DraughtsMove *move)
{
    return &search->history[side][draughts_move_from(move) - 1][draughts_move_to(move) - 1];
}

/* Swaps the move with the highest history score to the front. */
static void pick_next_move(Search *search, CheckersSide side, DraughtsMove *moves, int count)
{
    int best = 0;
    int most = -1;
    for (int i = 0; i < count; i++) {
        int score = *history_of(search, side, &moves[i]);
        if (score > most) {
            most = score;
            best = i;
        }
    }
    if (best > 0) {
        DraughtsMove move = moves[best];
        moves[best] = moves[0];
        moves[0] = move;
    }
}

static bool should_stop(Search *search)
{
    search->stopped |= is_stopped(search->request);
    return search->stopped;
}

static int alpha_beta(Search *search, const Node *node, int alpha, int beta);

static int search_moves(Search *search, const Node *node, int alpha, int beta)
{
    if (search->nodes > search->most_nodes || search->listed + MAX_CANDIDATES > MOVE_STACK_SIZE)
        return search->options->evaluate(&node->position);
    CheckersSide side = node->position.turn;
    DraughtsMove *moves = search->moves + search->listed;
    int count = draughts_list_choices(&node->position, moves, MAX_CANDIDATES);
    search->listed += count;
    int best = -SCORE_INFINITE;
    for (int i = 0; i < count && !should_stop(search); i++) {
        pick_next_move(search, side, &moves[i], count - i);
        Node child;
        make_move(search, node, &moves[i], &child);
        int value = -alpha_beta(search, &child, -beta, -max_int(best, alpha));
        best = max_int(best, value);
        if (best >= beta) {
            if (node->depth_left > 0)
                *history_of(search, side, &moves[i]) += 1 << node->depth_left;
            break;
        }
    }
    search->listed -= count;
    return best;
}

/* The count of quiet plies tells two nodes apart only if the search can reach its end. The ply
 * also tells whose turn it is. */
static uint32_t pack_depth_and_ply(const Search *search, const Node *node)
{
    int to_draw = search->quiet_limit - node->counts.quiet_plies;
    bool in_sight = search->quiet_limit && to_draw <= node->depth_left;
    return (uint32_t)(node->depth_left | node->ply << 8 | (in_sight ? to_draw : 0) << 16);
}

static uint32_t folded(DraughtsSquares set)
{
    return (uint32_t)set ^ (uint32_t)(set >> 32) * 0x27D4EB2FU;
}

static TableEntry *table_slot(Search *search, const TableEntry *node)
{
    uint32_t hash = folded(node->pieces[CHECKERS_RED]) * 0x9E3779B1U +
                    (folded(node->pieces[CHECKERS_WHITE]) + node->depth_and_ply) * 0x85EBCA77U;
    return &search->table[(hash ^ hash >> 15) * 0xC2B2AE3DU >> (32 - TABLE_BITS)];
}

static bool is_same_node(const TableEntry *a, const TableEntry *b)
{
    return a->depth_and_ply == b->depth_and_ply && a->pieces[0] == b->pieces[0] &&
           a->pieces[1] == b->pieces[1] && a->kings == b->kings &&
           memcmp(a->endings, b->endings, sizeof a->endings) == 0;
}

static int search_with_table(Search *search, const Node *node, int alpha, int beta)
{
    TableEntry known = {.pieces = {node->position.pieces[0], node->position.pieces[1]},
                        .kings = node->position.kings,
                        .depth_and_ply = pack_depth_and_ply(search, node),
                        .lower_bound = -SCORE_INFINITE,
                        .upper_bound = SCORE_INFINITE};
    memcpy(known.endings, node->counts.endings, sizeof known.endings);
    TableEntry *slot = table_slot(search, &known);
    if (is_same_node(slot, &known))
        known = *slot;
    if (known.lower_bound >= beta || known.lower_bound == known.upper_bound)
        return known.lower_bound;
    if (known.upper_bound <= alpha)
        return known.upper_bound;
    int value = search_moves(search, node, alpha, beta);
    if (value > alpha)
        known.lower_bound = (int16_t)value;
    if (value < beta)
        known.upper_bound = (int16_t)value;
    *slot = known;
    return value;
}

/* Whether the game has seen this position so often that one more time draws. */
static bool repeats(const CheckersRequest *request, const DraughtsPosition *position)
{
    uint64_t key = position_key(position);
    int times = 1;
    for (int i = 0; i < request->earlier_count && i < CHECKERS_MOST_EARLIER; i++)
        times += request->earlier[i] == key;
    return times >= rules_of(position)->repetitions;
}

static bool is_drawn(const Search *search, const Node *node)
{
    if (search->repetition_draws && node->ply <= REPETITION_PLIES &&
        repeats(search->request, &node->position))
        return true;
    if (may_be_in_ending(search, node))
        return draughts_draw_is_reached(
            draughts_nearest_draw(&node->counts, &node->position, search->request->draw_after));
    return search->quiet_limit && node->counts.quiet_plies >= search->quiet_limit;
}

static int alpha_beta(Search *search, const Node *node, int alpha, int beta)
{
    const DraughtsPosition *position = &node->position;
    search->nodes++;
    if (!draughts_can_move(position))
        return node->ply - CHECKERS_SCORE_WIN;
    if (is_drawn(search, node))
        return 0;
    if (node->depth_left > 0)
        return search_with_table(search, node, alpha, beta);
    /* Quiescence search: past the depth, only captures are played out. */
    if (node->depth_left > -search->options->quiescence_plies && draughts_must_capture(position))
        return search_moves(search, node, alpha, beta);
    return search->options->evaluate(position);
}

/* Sorts the root's moves by a shallow search, so that the deep one starts with a good bound. */
static void order_root(Search *search, Node root, Candidates *list)
{
    int values[MAX_CANDIDATES];
    root.depth_left -= ORDERING_PLIES_SAVED;
    for (int i = 0; i < list->count; i++) {
        DraughtsMove move = list->moves[i];
        Node child;
        make_move(search, &root, &move, &child);
        int value = -alpha_beta(search, &child, -SCORE_INFINITE, SCORE_INFINITE);
        int place = i;
        for (; place > 0 && values[place - 1] < value; place--) {
            values[place] = values[place - 1];
            list->moves[place] = list->moves[place - 1];
        }
        values[place] = value;
        list->moves[place] = move;
    }
}

/* Principal-variation search at the root: exact if the value is `best` or more, else a bound. */
static int search_root_move(Search *search, const Node *child, int best)
{
    if (best == -SCORE_INFINITE)
        return -alpha_beta(search, child, -SCORE_INFINITE, SCORE_INFINITE);
    /* The narrowest window that tells worse, equal and better apart. */
    int value = -alpha_beta(search, child, -(best + 1), -(best - 1));
    return value <= best ? value : -alpha_beta(search, child, -SCORE_INFINITE, -best);
}

static int depth_limit_with_flying_kings(const DraughtsPosition *position)
{
    DraughtsPosition passed = *position;
    passed.turn = checkers_opponent(position->turn);
    int width = draughts_count_steps(position) * draughts_count_steps(&passed);
    for (size_t i = 0; i < sizeof DEPTH_LIMITS / sizeof *DEPTH_LIMITS; i++)
        if (width > DEPTH_LIMITS[i].width)
            return DEPTH_LIMITS[i].depth;
    return DEEPEST;
}

DraughtsSearch *draughts_search_new(const CheckersRequest *request)
{
    Search *search = malloc(sizeof *search);
    if (!search)
        return NULL;
    memset(search, 0, offsetof(Search, moves));
    const DraughtsRules *rules = rules_of(&request->position);
    bool has_draws = request->draw_after != DRAUGHTS_PLAY_ON;
    search->request = request;
    search->grid = grid_of(request->position.variant);
    search->deepest =
        rules->kings_fly ? depth_limit_with_flying_kings(&request->position) : DEEPEST;
    search->most_nodes = rules->kings_fly ? MAX_NODES_WITH_FLYING_KINGS : UINT64_MAX;
    search->quiet_limit = draughts_quiet_limit(request->position.variant, request->draw_after);
    search->has_endings = has_draws && rules->endings[0].kind;
    search->repetition_draws = has_draws && !rules->draws_on_claim;
    return search;
}

int draughts_search_depth(const DraughtsSearch *search, const SearchOptions *options)
{
    return clamp_int(options->depth, 0, search->deepest);
}

void draughts_search_finish(DraughtsSearch *search, CheckersAnswer *answer)
{
    answer->nodes += search->nodes;
    answer->stopped |= search->stopped;
    free(search);
}

static Node root_node(Search *search, const SearchOptions *options)
{
    search->options = options;
    return (Node){search->request->position, search->request->counts, 0,
                  draughts_search_depth(search, options)};
}

int draughts_search_best(DraughtsSearch *search, const SearchOptions *options, Candidates *moves)
{
    Node root = root_node(search, options);
    if (root.depth_left > ORDERING_PLIES_SAVED)
        order_root(search, root, moves);
    int best = -SCORE_INFINITE;
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        Node child;
        make_move(search, &root, &moves->moves[i], &child);
        int value = search_root_move(search, &child, best);
        if (search->stopped)
            break;
        if (value > best) {
            best = value;
            kept = 0;
        }
        if (value == best)
            moves->moves[kept++] = moves->moves[i];
    }
    moves->count = kept ? kept : 1;
    return kept ? best : 0;
}

int draughts_search_move(DraughtsSearch *search, const SearchOptions *options,
                         const DraughtsMove *move, int alpha, int beta)
{
    Node root = root_node(search, options);
    Node child;
    make_move(search, &root, move, &child);
    return -alpha_beta(search, &child, -beta, -alpha);
}
