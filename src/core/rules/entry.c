/* What is allowed comes from the legal paths alone. */
#include "draughts/entry.h"

#include "core/rules/grid.h"
#include "core/rules/refusal.h"

#include <string.h>

typedef struct {
    const DraughtsEntry *entry;
    DraughtsVisitor *visit;
    void *context;
} Continuations;

static void visit_if_continues(void *context, const DraughtsMove *move)
{
    const Continuations *wanted = context;
    const DraughtsMove *entered = &wanted->entry->move;
    if (move->length > entered->length && memcmp(move->path, entered->path, entered->length) == 0)
        wanted->visit(wanted->context, move);
}

/* Visits the legal paths that go on from the one entered. */
static void each_continuation(const DraughtsEntry *entry, DraughtsVisitor *visit, void *context)
{
    if (entry->move.length)
        draughts_each_path(&entry->position, visit_if_continues,
                           &(Continuations){entry, visit, context});
}

typedef struct {
    int entered;
    DraughtsSquares next, all;
} Landings;

static void add_landings(void *context, const DraughtsMove *move)
{
    Landings *landings = context;
    landings->next |= draughts_only(move->path[landings->entered]);
    for (int hop = landings->entered; hop < move->length; hop++)
        landings->all |= draughts_only(move->path[hop]);
}

static Landings landings_of(const DraughtsEntry *entry)
{
    Landings landings = {.entered = entry->move.length};
    each_continuation(entry, add_landings, &landings);
    return landings;
}

DraughtsEntry draughts_entry_begin(const DraughtsPosition *position)
{
    return (DraughtsEntry){.position = *position};
}

bool draughts_entry_has_hopped(const DraughtsEntry *entry)
{
    return entry->move.length > 1;
}

int draughts_entry_held(const DraughtsEntry *entry)
{
    return entry->move.length ? draughts_move_to(&entry->move) : 0;
}

DraughtsSquares draughts_entry_targets(const DraughtsEntry *entry)
{
    return landings_of(entry).next;
}

bool draughts_entry_is_complete(const DraughtsEntry *entry)
{
    return draughts_entry_has_hopped(entry) && !draughts_entry_targets(entry);
}

DraughtsSquares draughts_entry_capturers(const DraughtsEntry *entry)
{
    if (!draughts_entry_has_hopped(entry))
        return draughts_capturers(&entry->position);
    return draughts_entry_is_complete(entry) ? 0 : draughts_only(draughts_entry_held(entry));
}

DraughtsSquares draughts_entry_jumped(const DraughtsEntry *entry)
{
    bool lifted = rules_of(&entry->position)->lifts_at_once || draughts_entry_is_complete(entry);
    return lifted ? 0 : entry->move.captured;
}

DraughtsPosition draughts_entry_board(const DraughtsEntry *entry)
{
    const DraughtsPosition *before = &entry->position;
    if (!draughts_entry_has_hopped(entry))
        return *before;
    DraughtsPosition board = draughts_after(before, &entry->move);
    if (draughts_move_crowning_hop(before, &entry->move) && !rules_of(before)->crowns_in_passing &&
        !draughts_entry_is_complete(entry))
        board.kings &= ~draughts_only(draughts_entry_held(entry));
    DraughtsSquares jumped = draughts_entry_jumped(entry);
    board.pieces[board.turn] |= jumped;
    board.kings |= before->kings & jumped;
    board.turn = before->turn;
    return board;
}

static DraughtsRefusal why_move_is_over(const DraughtsEntry *entry)
{
    bool stopped_by_crowning = draughts_move_crowning_hop(&entry->position, &entry->move) &&
                               !rules_of(&entry->position)->crowns_in_passing;
    return stopped_by_crowning ? DRAUGHTS_REFUSED_CROWNING_ENDS_MOVE
                               : DRAUGHTS_REFUSED_MOVE_IS_OVER;
}

DraughtsRefusal draughts_entry_pick(DraughtsEntry *entry, int square)
{
    const DraughtsPosition *position = &entry->position;
    if (draughts_entry_is_complete(entry))
        return why_move_is_over(entry);
    if (draughts_entry_has_hopped(entry))
        return square == draughts_entry_held(entry) ? DRAUGHTS_ALLOWED
                                                    : DRAUGHTS_REFUSED_FINISH_JUMP;
    if (draughts_contains(position->pieces[checkers_opponent(position->turn)], square))
        return DRAUGHTS_REFUSED_NOT_YOUR_TURN;
    if (!draughts_contains(position->pieces[position->turn], square))
        return DRAUGHTS_REFUSED_NO_PIECE;
    DraughtsEntry picked = {
        *position, {.length = 1, .path = {(uint8_t)square}, .variant = (uint8_t)position->variant}};
    if (draughts_entry_targets(&picked)) {
        *entry = picked;
        return DRAUGHTS_ALLOWED;
    }
    if (!draughts_must_capture(position))
        return DRAUGHTS_REFUSED_BLOCKED;
    DraughtsRefusal refusal = draughts_why_outranked(position, &picked.move);
    return refusal == DRAUGHTS_ALLOWED ? DRAUGHTS_REFUSED_MUST_CAPTURE : refusal;
}

/* The path entered, with one more hop and whatever that takes. */
static DraughtsMove with_hop(const DraughtsEntry *entry, int square)
{
    const DraughtsPosition *position = &entry->position;
    DraughtsMove move = entry->move;
    DraughtsSquares between = 0;
    draughts_squares_between(position->variant, draughts_move_to(&move), square, &between);
    move.captured |= between & position->pieces[checkers_opponent(position->turn)];
    move.path[move.length++] = (uint8_t)square;
    return move;
}

static DraughtsRefusal why_not(const DraughtsEntry *entry, int square)
{
    if (entry->move.length == 0)
        return DRAUGHTS_REFUSED_NO_PIECE;
    if (draughts_entry_is_complete(entry))
        return why_move_is_over(entry);
    if (draughts_only(square)) {
        DraughtsMove tried = with_hop(entry, square);
        DraughtsRefusal refusal = draughts_why_outranked(&entry->position, &tried);
        if (refusal != DRAUGHTS_ALLOWED)
            return refusal;
    }
    DraughtsPosition board = draughts_entry_board(entry);
    DraughtsRefusal refusal = draughts_why_not_there(entry, &board, square);
    bool is_a_jump =
        refusal == DRAUGHTS_REFUSED_LAND_TO_GO_ON || refusal == DRAUGHTS_REFUSED_TURNS_BACK;
    if (!is_a_jump && draughts_contains(landings_of(entry).all, square))
        return DRAUGHTS_REFUSED_ONE_HOP_AT_A_TIME;
    return refusal;
}

DraughtsRefusal draughts_entry_step(DraughtsEntry *entry, int square)
{
    if (!draughts_contains(draughts_entry_targets(entry), square))
        return why_not(entry, square);
    entry->move = with_hop(entry, square);
    return DRAUGHTS_ALLOWED;
}

typedef struct {
    const DraughtsPosition *position;
    int square;
    DraughtsMove first;
    bool several;
} Finish;

static void note_finish(void *context, const DraughtsMove *move)
{
    Finish *finish = context;
    if (draughts_move_to(move) != finish->square)
        return;
    if (!finish->first.length)
        finish->first = *move;
    finish->several |= !draughts_move_same_result(finish->position, move, &finish->first);
}

bool draughts_entry_finish_on(DraughtsEntry *entry, int square)
{
    Finish finish = {.position = &entry->position, .square = square};
    each_continuation(entry, note_finish, &finish);
    if (!finish.first.length || finish.several)
        return false;
    entry->move = finish.first;
    return true;
}

typedef struct {
    const DraughtsEntry *entry;
    DraughtsMoveList results;
    DraughtsSquares by_way_of[DRAUGHTS_MAX_MOVES]; /* the targets that leave each result open */
} Routes;

static void note_route(void *context, const DraughtsMove *move)
{
    Routes *routes = context;
    for (int i = 0; i < routes->results.count; i++)
        if (draughts_move_same_result(&routes->entry->position, move, &routes->results.moves[i]))
            routes->by_way_of[i] |= draughts_only(move->path[routes->entry->move.length]);
}

DraughtsSquares draughts_entry_equivalents(const DraughtsEntry *entry, int target)
{
    DraughtsSquares targets = draughts_entry_targets(entry);
    if (!draughts_contains(targets, target))
        return 0;
    DraughtsSquares alike = 0;
    DRAUGHTS_FOR_EACH_SQUARE (square, targets) {
        if (with_hop(entry, square).captured == with_hop(entry, target).captured)
            alike |= draughts_only(square);
    }
    Routes routes = {.entry = entry};
    draughts_legal_moves(&entry->position, &routes.results);
    each_continuation(entry, note_route, &routes);
    for (int i = 0; i < routes.results.count; i++)
        alike &= draughts_contains(routes.by_way_of[i], target) ? routes.by_way_of[i]
                                                                : ~routes.by_way_of[i];
    return alike;
}
