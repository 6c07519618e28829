#include "core/levels/search.h"

#include "core/levels/clamp.h"

#include <stdlib.h>

enum { DEEPEST = 16, ORDERING_PLIES_SAVED = 4, MEMORY_BITS = 12 };

/* What is known of a node's value. Only the very same node may use it, never a shallower or a
 * deeper one, so that remembering changes no value. */
typedef struct {
    CheckersPosition position;
    uint32_t circumstances;
    int16_t at_least, at_most;
} Memory;

typedef struct CheckersSearch {
    const CheckersRequest *request;
    const CheckersSearchStyle *style;
    uint64_t nodes;
    bool stopped;
    /* How often a move has refuted its rivals, by side, first square and last square. */
    int refutations[2][CHECKERS_SQUARES][CHECKERS_SQUARES];
    Memory memories[1 << MEMORY_BITS];
} Search;

typedef struct {
    CheckersPosition position;
    int quiet_plies;
    int ply;
    int depth_left;
} Node;

static Node child_of(const Node *node, const CheckersMove *move)
{
    bool progress = checkers_move_is_progress(&node->position, move);
    return (Node){checkers_after(&node->position, move), progress ? 0 : node->quiet_plies + 1,
                  node->ply + 1, node->depth_left - 1};
}

static int *refutations(Search *search, CheckersSide side, const CheckersMove *move)
{
    return &search->refutations[side][checkers_move_from(move) - 1][checkers_move_to(move) - 1];
}

/* Brings the most promising of the moves from `first` on to that place. */
static void bring_forward(Search *search, CheckersSide side, CheckersMoveList *list, int first)
{
    int best = first;
    int most = -1;
    for (int i = first; i < list->count; i++) {
        int count = *refutations(search, side, &list->moves[i]);
        if (count > most) {
            most = count;
            best = i;
        }
    }
    CheckersMove move = list->moves[best];
    list->moves[best] = list->moves[first];
    list->moves[first] = move;
}

static bool should_stop(Search *search)
{
    const atomic_bool *stop = search->request->stop;
    if (stop && atomic_load_explicit(stop, memory_order_relaxed))
        search->stopped = true;
    return search->stopped;
}

static int value_of(Search *search, const Node *node, int alpha, int beta);

static int best_of_moves(Search *search, const Node *node, int alpha, int beta)
{
    CheckersSide side = node->position.turn;
    CheckersMoveList list;
    checkers_legal_moves(&node->position, &list);
    int best = -BEYOND_ANY_SCORE;
    for (int i = 0; i < list.count && !should_stop(search); i++) {
        bring_forward(search, side, &list, i);
        Node child = child_of(node, &list.moves[i]);
        int value = -value_of(search, &child, -beta, -(best > alpha ? best : alpha));
        if (value > best)
            best = value;
        if (best >= beta) {
            if (node->depth_left > 0)
                *refutations(search, side, &list.moves[i]) += 1 << node->depth_left;
            break;
        }
    }
    return best;
}

/* The count towards a draw tells two nodes apart only if the search can reach its end. */
static uint32_t circumstances_of(const Search *search, const Node *node)
{
    int to_draw = search->request->draw_after - node->quiet_plies;
    bool in_sight = search->request->draw_after && to_draw <= node->depth_left;
    return (uint32_t)(node->depth_left | node->ply << 8 | (in_sight ? to_draw : 0) << 16);
}

static int remembered_value(Search *search, const Node *node, int alpha, int beta)
{
    const CheckersPosition *position = &node->position;
    Memory known = {*position, circumstances_of(search, node), -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE};
    uint32_t hash = position->pieces[CHECKERS_RED] * 0x9E3779B1U +
                    (position->pieces[CHECKERS_WHITE] + known.circumstances) * 0x85EBCA77U;
    Memory *slot = &search->memories[(hash ^ hash >> 15) * 0xC2B2AE3DU >> (32 - MEMORY_BITS)];
    if (slot->circumstances == known.circumstances &&
        checkers_position_equal(&slot->position, position))
        known = *slot;
    if (known.at_least >= beta || known.at_least == known.at_most)
        return known.at_least;
    if (known.at_most <= alpha)
        return known.at_most;
    int value = best_of_moves(search, node, alpha, beta);
    if (value > alpha)
        known.at_least = (int16_t)value;
    if (value < beta)
        known.at_most = (int16_t)value;
    *slot = known;
    return value;
}

static int value_of(Search *search, const Node *node, int alpha, int beta)
{
    const CheckersPosition *position = &node->position;
    search->nodes++;
    if (!checkers_can_move(position))
        return node->ply - CHECKERS_SCORE_WIN;
    if (search->request->draw_after && node->quiet_plies >= search->request->draw_after)
        return 0;
    if (node->depth_left > 0)
        return remembered_value(search, node, alpha, beta);
    if (node->depth_left > -search->style->capture_plies && checkers_capturers(position))
        return best_of_moves(search, node, alpha, beta);
    return search->style->judge(position);
}

/* Sorts the root's moves by a shallow search, so that the deep one starts with a good bound. */
static void order_root(Search *search, Node root, CheckersMoveList *list)
{
    int values[CHECKERS_MAX_MOVES];
    root.depth_left -= ORDERING_PLIES_SAVED;
    for (int i = 0; i < list->count; i++) {
        CheckersMove move = list->moves[i];
        Node child = child_of(&root, &move);
        int value = -value_of(search, &child, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE);
        int place = i;
        for (; place > 0 && values[place - 1] < value; place--) {
            values[place] = values[place - 1];
            list->moves[place] = list->moves[place - 1];
        }
        values[place] = value;
        list->moves[place] = move;
    }
}

/* The child's value if it is `best` or more, else something lower. */
static int value_unless_worse(Search *search, const Node *child, int best)
{
    if (best == -BEYOND_ANY_SCORE)
        return -value_of(search, child, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE);
    /* The narrowest window that tells worse, equal and better apart. */
    int value = -value_of(search, child, -(best + 1), -(best - 1));
    return value <= best ? value : -value_of(search, child, -BEYOND_ANY_SCORE, -best);
}

CheckersSearch *checkers_search_new(const CheckersRequest *request)
{
    Search *search = calloc(1, sizeof *search);
    if (search)
        search->request = request;
    return search;
}

void checkers_search_finish(CheckersSearch *search, CheckersAnswer *answer)
{
    answer->nodes += search->nodes;
    answer->stopped |= search->stopped;
    free(search);
}

static Node start(Search *search, const CheckersSearchStyle *style)
{
    search->style = style;
    return (Node){search->request->position, search->request->quiet_plies, 0,
                  clamp(style->depth, 0, DEEPEST)};
}

int checkers_search_best(CheckersSearch *search, const CheckersSearchStyle *style,
                         CheckersMoveList *moves)
{
    Node root = start(search, style);
    if (style->depth > ORDERING_PLIES_SAVED)
        order_root(search, root, moves);
    int best = -BEYOND_ANY_SCORE;
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        Node child = child_of(&root, &moves->moves[i]);
        int value = value_unless_worse(search, &child, best);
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

int checkers_search_move(CheckersSearch *search, const CheckersSearchStyle *style,
                         const CheckersMove *move, int alpha, int beta)
{
    Node root = start(search, style);
    Node child = child_of(&root, move);
    return -value_of(search, &child, -beta, -alpha);
}
