#include "core/rules/refusal.h"

#include "core/rules/captures.h"
#include "core/rules/grid.h"

#include <string.h>

typedef struct {
    const DraughtsMove *path;
    bool found;
    CaptureRank best;
} PrefixSearch;

static void note_if_prefixed(void *context, const DraughtsMove *move, CaptureRank rank)
{
    PrefixSearch *search = context;
    if (memcmp(move->path, search->path->path, search->path->length) != 0)
        return;
    search->found = true;
    search->best = rank > search->best ? rank : search->best;
}

DraughtsRefusal draughts_why_outranked(const DraughtsPosition *position, const DraughtsMove *path)
{
    PrefixSearch search = {.path = path};
    draughts_walk_captures(position, draughts_only(draughts_move_from(path)), true,
                           note_if_prefixed, &search);
    switch (search.found ? draughts_deciding_rule(search.best, draughts_best_rank(position)) : 0) {
    case DRAUGHTS_MOST_PIECES:
        return DRAUGHTS_REFUSED_MOST_PIECES;
    case DRAUGHTS_WITH_A_KING:
        return DRAUGHTS_REFUSED_WITH_A_KING;
    case DRAUGHTS_MOST_KINGS:
        return DRAUGHTS_REFUSED_MOST_KINGS;
    case DRAUGHTS_KINGS_FIRST:
        return DRAUGHTS_REFUSED_KINGS_FIRST;
    default:
        return DRAUGHTS_ALLOWED;
    }
}

/* The rule that keeps a man from going back, unless this is a jump that may. */
static DraughtsRefusal why_not_back(const DraughtsPosition *board, int from, int to, bool jumps)
{
    int rows = draughts_row(board->variant, to) - draughts_row(board->variant, from);
    if (draughts_contains(board->kings, from) ||
        (board->turn == CHECKERS_RED ? rows >= 0 : rows <= 0))
        return DRAUGHTS_ALLOWED;
    if (rules_of(board)->men_capture_backward)
        return jumps ? DRAUGHTS_ALLOWED : DRAUGHTS_REFUSED_MEN_GO_BACK_ONLY_TO_CAPTURE;
    return grid_is_diagonal(grid_of(board->variant)) ? DRAUGHTS_REFUSED_MEN_GO_FORWARD
                                                     : DRAUGHTS_REFUSED_MEN_GO_FORWARD_OR_SIDEWAYS;
}

/* The rule that keeps a piece from passing the squares `between`, if there is one. */
static DraughtsRefusal why_not_over(const DraughtsPosition *board, DraughtsSquares jumped, int from,
                                    DraughtsSquares between)
{
    const DraughtsRules *rules = rules_of(board);
    bool king = draughts_contains(board->kings, from);
    bool flies = king && rules->kings_fly;
    DraughtsRefusal too_far =
        king ? DRAUGHTS_REFUSED_KINGS_GO_ONE_SQUARE : DRAUGHTS_REFUSED_MEN_GO_ONE_SQUARE;
    DraughtsSquares victims = between & board->pieces[checkers_opponent(board->turn)];
    if (!flies && draughts_count(between) > 1)
        return too_far;
    if (between & board->pieces[board->turn])
        return DRAUGHTS_REFUSED_JUMPS_OWN_PIECE;
    if (between & jumped)
        return DRAUGHTS_REFUSED_JUMPED_PIECE_BLOCKS;
    if (draughts_count(victims) > 1)
        return DRAUGHTS_REFUSED_JUMPS_TWO_PIECES;
    if (!king && rules->men_spare_kings && victims & board->kings)
        return DRAUGHTS_REFUSED_MEN_SPARE_KINGS;
    /* A sound jump that begins no capture has passed up a landing from which it could go on. */
    if (victims)
        return DRAUGHTS_REFUSED_LAND_TO_GO_ON;
    return between && !flies ? too_far : DRAUGHTS_ALLOWED;
}

static DraughtsRefusal why_not_that_way(const DraughtsPosition *board, DraughtsSquares jumped,
                                        int from, int to)
{
    const Grid *grid = grid_of(board->variant);
    DraughtsRefusal off_line =
        grid_is_diagonal(grid) ? DRAUGHTS_REFUSED_NOT_DIAGONAL : DRAUGHTS_REFUSED_NOT_STRAIGHT;
    if (!draughts_contains(grid->all, to))
        return off_line;
    if (draughts_contains(jumped, to))
        return DRAUGHTS_REFUSED_JUMPED_PIECE_BLOCKS;
    if (!draughts_contains(grid_empty(grid, board), to))
        return DRAUGHTS_REFUSED_OCCUPIED;
    DraughtsSquares between = 0;
    bool in_line = draughts_squares_between(board->variant, from, to, &between);
    DraughtsRefusal refusal = why_not_back(board, from, to, between & ~grid_empty(grid, board));
    if (refusal != DRAUGHTS_ALLOWED)
        return refusal;
    return in_line ? why_not_over(board, jumped, from, between) : off_line;
}

/* Whether going on to `square` would cross the square of the last victim again. */
static bool turns_back(const DraughtsEntry *entry, int square)
{
    DraughtsVariant variant = entry->position.variant;
    const DraughtsMove *move = &entry->move;
    DraughtsSquares between = 0;
    draughts_squares_between(variant, draughts_move_to(move), square, &between);
    return draughts_contains(between, draughts_move_jumped(variant, move, move->length - 1));
}

DraughtsRefusal draughts_why_not_there(const DraughtsEntry *entry, const DraughtsPosition *board,
                                       int square)
{
    DraughtsSquares jumped = entry->move.captured & board->pieces[checkers_opponent(board->turn)];
    DraughtsRefusal refusal =
        why_not_that_way(board, jumped, draughts_move_to(&entry->move), square);
    if (!entry->move.captured)
        return refusal == DRAUGHTS_ALLOWED ? DRAUGHTS_REFUSED_MUST_CAPTURE : refusal;
    /* In mid-jump only the finer rules of jumping say more than that it must be finished. */
    switch (refusal) {
    case DRAUGHTS_REFUSED_LAND_TO_GO_ON:
        return turns_back(entry, square) ? DRAUGHTS_REFUSED_TURNS_BACK : refusal;
    case DRAUGHTS_REFUSED_JUMPED_PIECE_BLOCKS:
    case DRAUGHTS_REFUSED_JUMPS_TWO_PIECES:
    case DRAUGHTS_REFUSED_MEN_SPARE_KINGS:
        return refusal;
    default:
        return DRAUGHTS_REFUSED_FINISH_JUMP;
    }
}

const char *draughts_refusal_text(DraughtsRefusal refusal)
{
    static const char *const texts[DRAUGHTS_REFUSALS] = {
        [DRAUGHTS_ALLOWED] = "it is allowed",
        [DRAUGHTS_REFUSED_NO_PIECE] = "there is no piece on its first square",
        [DRAUGHTS_REFUSED_NOT_YOUR_TURN] = "it is the other side's turn",
        [DRAUGHTS_REFUSED_BLOCKED] = "that piece is blocked",
        [DRAUGHTS_REFUSED_MUST_CAPTURE] = "a capture is due and must be taken",
        [DRAUGHTS_REFUSED_FINISH_JUMP] = "the jump must be finished",
        [DRAUGHTS_REFUSED_ONE_HOP_AT_A_TIME] = "a hop of the jump is left out",
        [DRAUGHTS_REFUSED_NOT_DIAGONAL] = "pieces move diagonally",
        [DRAUGHTS_REFUSED_OCCUPIED] = "that square is taken",
        [DRAUGHTS_REFUSED_MEN_GO_FORWARD] = "men only go forward",
        [DRAUGHTS_REFUSED_MEN_GO_ONE_SQUARE] = "men go one square",
        [DRAUGHTS_REFUSED_KINGS_GO_ONE_SQUARE] = "kings go one square",
        [DRAUGHTS_REFUSED_JUMPS_OWN_PIECE] = "a piece cannot jump its own side",
        [DRAUGHTS_REFUSED_CROWNING_ENDS_MOVE] = "crowning ends the move",
        [DRAUGHTS_REFUSED_MOVE_IS_OVER] = "the move goes on after its end",
        [DRAUGHTS_REFUSED_NOT_STRAIGHT] = "pieces move along rows and columns",
        [DRAUGHTS_REFUSED_MEN_GO_BACK_ONLY_TO_CAPTURE] = "men go backwards only to capture",
        [DRAUGHTS_REFUSED_MEN_GO_FORWARD_OR_SIDEWAYS] = "men only go forward or sideways",
        [DRAUGHTS_REFUSED_MEN_SPARE_KINGS] = "a man cannot take a king",
        [DRAUGHTS_REFUSED_JUMPS_TWO_PIECES] = "a king jumps one piece at a time",
        [DRAUGHTS_REFUSED_JUMPED_PIECE_BLOCKS] = "a jumped piece is in the way until the move ends",
        [DRAUGHTS_REFUSED_TURNS_BACK] = "a king cannot turn straight back between two jumps",
        [DRAUGHTS_REFUSED_LAND_TO_GO_ON] = "the king must land where it can capture again",
        [DRAUGHTS_REFUSED_MOST_PIECES] = "the most pieces must be taken",
        [DRAUGHTS_REFUSED_WITH_A_KING] = "a king must capture rather than a man",
        [DRAUGHTS_REFUSED_MOST_KINGS] = "the most kings must be taken",
        [DRAUGHTS_REFUSED_KINGS_FIRST] = "the capture that meets a king first must be taken",
    };
    return (unsigned)refusal < DRAUGHTS_REFUSALS ? texts[refusal] : "it is not allowed";
}
