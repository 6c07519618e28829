/* Finding the legal moves. Their order is fixed, because seeded games depend on it. */
#include "core/rules/movegen.h"

#include "base/minmax.h"
#include "core/rules/captures.h"
#include "core/rules/grid.h"

/* No two pieces reach one square from the same direction. */
enum { MAX_STEPS = DIRECTIONS * DRAUGHTS_MAX_SQUARES };

/* The pieces of the side to move that may step in `direction`, if the way is free. */
HOT DraughtsSquares facing(const Grid *grid, const DraughtsPosition *position, int direction)
{
    DraughtsSquares own = position->pieces[position->turn];
    bool downward = position->turn == rules_of(position)->low_side;
    return grid_men_go(grid, direction, downward) ? own : own & position->kings;
}

HOT DraughtsSquares flying_kings(const DraughtsPosition *position)
{
    return rules_of(position)->kings_fly ? position->pieces[position->turn] & position->kings : 0;
}

HOT bool can_step(const Grid *grid, const DraughtsPosition *position)
{
    FOR_EACH_DIRECTION (direction) {
        if (grid_step(grid, facing(grid, position, direction), direction) &
            grid_empty(grid, position))
            return true;
    }
    return false;
}

bool draughts_can_move(const DraughtsPosition *position)
{
    return ON_GRID(position, can_step, position) || draughts_must_capture(position);
}

bool draughts_must_capture(const DraughtsPosition *position)
{
    return draughts_jumpers(position) != 0;
}

HOT int count_steps(const Grid *grid, const DraughtsPosition *position)
{
    DraughtsSquares empty = grid_empty(grid, position);
    int count = 0;
    FOR_EACH_DIRECTION (direction) {
        DraughtsSquares reached = grid_step(grid, facing(grid, position, direction), direction) |
                                  grid_ray(grid, flying_kings(position), direction, empty);
        count += squares_count(reached & empty);
    }
    return count;
}

int draughts_count_steps(const DraughtsPosition *position)
{
    return ON_GRID(position, count_steps, position);
}

HOT int list_steps(const Grid *grid, const DraughtsPosition *position, DraughtsMove *moves,
                   int room)
{
    DraughtsSquares empty = grid_empty(grid, position);
    DraughtsSquares flying = flying_kings(position);
    int count = 0;
    FOR_EACH_DIRECTION (direction) {
        DraughtsSquares movers = facing(grid, position, direction) &
                                 grid_step(grid, empty, direction_opposite(direction));
        for (; movers; movers &= movers - 1) {
            DraughtsSquares from = movers & -movers;
            DraughtsSquares to = grid_step(grid, from, direction);
            for (; to && count < room;
                 to = from & flying ? grid_step(grid, to, direction) & empty : 0)
                moves[count++] = (DraughtsMove){
                    .length = 2,
                    .path = {(uint8_t)draughts_first(from), (uint8_t)draughts_first(to)},
                    .variant = (uint8_t)position->variant};
        }
    }
    return count;
}

typedef struct {
    const DraughtsPosition *position;
    bool merged;
    CaptureRank best;
    DraughtsMove *moves;
    int count, room;
} Listing;

static void list_capture(void *context, const DraughtsMove *move, CaptureRank rank)
{
    Listing *listing = context;
    if (rank < listing->best)
        return;
    if (rank > listing->best) {
        listing->best = rank;
        listing->count = 0;
    }
    for (int i = 0; listing->merged && i < listing->count; i++)
        if (draughts_move_same_result(listing->position, &listing->moves[i], move))
            return;
    if (listing->count < listing->room)
        listing->moves[listing->count++] = *move;
}

static int fill_moves(const DraughtsPosition *position, bool merged, DraughtsMove *moves, int room)
{
    DraughtsSquares jumpers = draughts_jumpers(position);
    if (!jumpers)
        return ON_GRID(position, list_steps, position, moves, room);
    Listing listing = {.position = position, .merged = merged, .moves = moves, .room = room};
    draughts_walk_captures(position, jumpers, !merged, list_capture, &listing);
    return listing.count;
}

int draughts_list_choices(const DraughtsPosition *position, DraughtsMove *moves, int room)
{
    return fill_moves(position, !rules_of(position)->whole_paths, moves, room);
}

int draughts_legal_moves(const DraughtsPosition *position, DraughtsMoveList *list)
{
    return list->count = fill_moves(position, true, list->moves, DRAUGHTS_MAX_MOVES);
}

typedef struct {
    CaptureRank best;
    DraughtsVisitor *visit;
    void *context;
} Visit;

static void visit_if_legal(void *context, const DraughtsMove *move, CaptureRank rank)
{
    const Visit *visit = context;
    if (rank == visit->best)
        visit->visit(visit->context, move);
}

void draughts_each_path(const DraughtsPosition *position, DraughtsVisitor *visit, void *context)
{
    DraughtsSquares jumpers = draughts_jumpers(position);
    if (jumpers) {
        Visit legal = {draughts_best_rank(position), visit, context};
        draughts_walk_captures(position, jumpers, true, visit_if_legal, &legal);
        return;
    }
    DraughtsMove steps[MAX_STEPS];
    int count = ON_GRID(position, list_steps, position, steps, MAX_STEPS);
    for (int i = 0; i < count; i++)
        visit(context, &steps[i]);
}

typedef struct {
    const DraughtsMove *move;
    bool found;
} Wanted;

static void note_if_wanted(void *context, const DraughtsMove *move)
{
    Wanted *wanted = context;
    wanted->found |= draughts_move_equal(move, wanted->move);
}

bool draughts_move_is_legal(const DraughtsPosition *position, const DraughtsMove *move)
{
    Wanted wanted = {.move = move};
    draughts_each_path(position, note_if_wanted, &wanted);
    return wanted.found;
}

typedef struct {
    const DraughtsPosition *position;
    CaptureRank best;
    DraughtsSquares capturers;
    DraughtsCompulsion compulsion;
} Survey;

static void survey_capture(void *context, const DraughtsMove *move, CaptureRank rank)
{
    Survey *survey = context;
    DraughtsCompulsion *due = &survey->compulsion;
    unsigned rule = draughts_deciding_rule(rank, survey->best);
    if (rule) {
        due->rule = rule > due->rule ? rule : due->rule;
        return;
    }
    int pieces = squares_count(move->captured);
    int kings = squares_count(move->captured & survey->position->kings);
    due->pieces = survey->capturers ? min_int(pieces, due->pieces) : pieces;
    due->kings = survey->capturers ? min_int(kings, due->kings) : kings;
    survey->capturers |= draughts_only(draughts_move_from(move));
}

static Survey survey_captures(const DraughtsPosition *position)
{
    Survey survey = {.position = position, .best = draughts_best_rank(position)};
    draughts_walk_captures(position, draughts_jumpers(position), false, survey_capture, &survey);
    return survey;
}

DraughtsSquares draughts_capturers(const DraughtsPosition *position)
{
    return rules_of(position)->precedence ? survey_captures(position).capturers
                                          : draughts_jumpers(position);
}

DraughtsCompulsion draughts_compulsion(const DraughtsPosition *position)
{
    return survey_captures(position).compulsion;
}

typedef struct {
    const DraughtsPosition *position;
    int depth;
    bool merged;
    uint64_t lines;
} Count;

static void count_after(void *context, const DraughtsMove *move)
{
    Count *count = context;
    DraughtsPosition next = draughts_after(count->position, move);
    count->lines += draughts_general_perft(&next, count->depth - 1, count->merged);
}

uint64_t draughts_general_perft(const DraughtsPosition *position, int depth, bool merged)
{
    if (depth <= 0)
        return 1;
    if (depth == 1 && !draughts_must_capture(position))
        return (uint64_t)draughts_count_steps(position);
    Count count = {position, depth, merged, 0};
    if (!merged) {
        draughts_each_path(position, count_after, &count);
        return count.lines;
    }
    DraughtsMoveList legal;
    draughts_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++)
        count_after(&count, &legal.moves[i]);
    return count.lines;
}
