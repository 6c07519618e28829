#include "core/rules/captures.h"

#include "core/rules/grid.h"

/* A rank is a tuple packed into bits, so that comparing numbers compares tuples. The lowest field
 * has a bit for each victim that is a king, the first victim's highest. */
enum {
    COUNT_BITS = 5,
    KINGS_SHIFT = DRAUGHTS_MAX_PIECES,
    WITH_KING_SHIFT = KINGS_SHIFT + COUNT_BITS,
    PIECES_SHIFT = WITH_KING_SHIFT + 1,
};

/* What stays the same all along one piece's jump, and the path so far. */
typedef struct {
    const DraughtsPosition *position;
    DraughtsSquares enemies;
    DraughtsSquares empty; /* with the square the piece left, which it may come back to */
    bool every_stop;
    CaptureSink *sink;
    void *context;
    DraughtsMove move;
} Walk;

typedef struct {
    DraughtsSquares at;
    int barred; /* the directions in which it need not look, as bits */
    bool king;
    CaptureRank rank;
} Jumper;

HOT bool men_jump(const Grid *grid, const DraughtsPosition *position, int direction)
{
    const DraughtsRules *rules = rules_of(position);
    return rules->men_capture_backward ||
           grid_men_go(grid, direction, position->turn == rules->low_side);
}

HOT DraughtsSquares find_jumpers(const Grid *grid, const DraughtsPosition *position)
{
    const DraughtsRules *rules = rules_of(position);
    DraughtsSquares own = position->pieces[position->turn];
    DraughtsSquares enemies = position->pieces[checkers_opponent(position->turn)];
    DraughtsSquares empty = grid_empty(grid, position);
    DraughtsSquares kings = own & position->kings;
    DraughtsSquares jumpers = 0;
    FOR_EACH_DIRECTION (direction) {
        int back = direction_opposite(direction);
        DraughtsSquares exposed = grid_step(grid, empty, back) & enemies;
        DraughtsSquares before = grid_step(grid, exposed, back);
        jumpers |= before & kings;
        if (rules->kings_fly && kings)
            jumpers |= grid_ray(grid, before & empty, back, empty) & kings;
        if (rules->men_spare_kings)
            before = grid_step(grid, exposed & ~position->kings, back);
        jumpers |= before & (men_jump(grid, position, direction) ? own : 0);
    }
    return jumpers;
}

DraughtsSquares draughts_jumpers(const DraughtsPosition *position)
{
    return ON_GRID(position, find_jumpers, position);
}

static CaptureRank rank_of_victim(const Walk *walk, DraughtsSquares victim)
{
    unsigned precedence = rules_of(walk->position)->precedence;
    CaptureRank rank = precedence & DRAUGHTS_MOST_PIECES ? 1U << PIECES_SHIFT : 0;
    if (victim & walk->position->kings) {
        rank += precedence & DRAUGHTS_MOST_KINGS ? 1U << KINGS_SHIFT : 0;
        rank += precedence & DRAUGHTS_KINGS_FIRST ? 1U << (KINGS_SHIFT - walk->move.length) : 0;
    }
    return rank;
}

static bool jump_on(Walk *walk, Jumper jumper);

/* Takes `victim` and lands on each of `landings`, the nearest first. A jump ends only if it can go
 * on from none of them. */
static void take(Walk *walk, Jumper jumper, int direction, DraughtsSquares victim,
                 DraughtsSquares landings)
{
    const DraughtsPosition *position = walk->position;
    const Grid *grid = grid_of(position->variant);
    DraughtsMove *move = &walk->move;
    jumper.rank += rank_of_victim(walk, victim);
    jumper.barred = 1 << direction_opposite(direction);
    if (rules_of(position)->crowns_in_passing)
        jumper.king |= (landings & grid_crown_row(grid, rules_of(position), position->turn)) != 0;
    move->captured |= victim;
    uint8_t *landing = &move->path[move->length++];
    bool goes_on = false;
    for (DraughtsSquares rest = landings; rest; rest ^= jumper.at) {
        jumper.at = rest > victim ? rest & -rest : UINT64_C(1) << (63 - __builtin_clzll(rest));
        *landing = (uint8_t)draughts_first(jumper.at);
        goes_on |= jump_on(walk, jumper);
        jumper.barred |= walk->every_stop ? 0 : 1 << direction;
    }
    DRAUGHTS_FOR_EACH_SQUARE (square, goes_on ? 0 : landings) {
        *landing = (uint8_t)square;
        walk->sink(walk->context, move, jumper.rank);
    }
    *landing = 0;
    move->length--;
    move->captured ^= victim;
}

HOT bool jump_on_grid(const Grid *grid, Walk *walk, Jumper jumper)
{
    const DraughtsPosition *position = walk->position;
    const DraughtsRules *rules = rules_of(position);
    DraughtsSquares empty = walk->empty | (rules->lifts_at_once ? walk->move.captured : 0);
    DraughtsSquares prey = walk->enemies & ~walk->move.captured;
    if (!jumper.king && rules->men_spare_kings)
        prey &= ~position->kings;
    DraughtsSquares flight = jumper.king && rules->kings_fly ? empty : 0;
    bool found = false;
    FOR_EACH_DIRECTION (direction) {
        if (jumper.barred & 1 << direction || !(jumper.king || men_jump(grid, position, direction)))
            continue;
        DraughtsSquares victim = grid_ray(grid, jumper.at, direction, flight) & prey;
        DraughtsSquares landings = grid_ray(grid, victim, direction, flight) & empty;
        if (landings)
            take(walk, jumper, direction, victim, landings);
        found |= landings != 0;
    }
    return found;
}

/* False if there is no jump from here. A man that is not crowned in passing stays a man until its
 * move is over, so where men capture only forward, the far row ends the move. */
static bool jump_on(Walk *walk, Jumper jumper)
{
    return ON_GRID(walk->position, jump_on_grid, walk, jumper);
}

void draughts_walk_captures(const DraughtsPosition *position, DraughtsSquares jumpers,
                            bool every_stop, CaptureSink *sink, void *context)
{
    Walk walk = {.position = position,
                 .enemies = position->pieces[checkers_opponent(position->turn)],
                 .every_stop = every_stop,
                 .sink = sink,
                 .context = context,
                 .move = {.length = 1, .variant = (uint8_t)position->variant}};
    DRAUGHTS_FOR_EACH_SQUARE (from, jumpers) {
        Jumper jumper = {.at = draughts_only(from),
                         .king = draughts_contains(position->kings, from)};
        if (jumper.king && rules_of(position)->precedence & DRAUGHTS_WITH_A_KING)
            jumper.rank = 1U << WITH_KING_SHIFT;
        walk.empty = grid_empty(grid_of(position->variant), position) | jumper.at;
        walk.move.path[0] = (uint8_t)from;
        jump_on(&walk, jumper);
    }
}

static void keep_best_rank(void *context, const DraughtsMove *move, CaptureRank rank)
{
    (void)move;
    CaptureRank *best = context;
    *best = rank > *best ? rank : *best;
}

CaptureRank draughts_best_rank(const DraughtsPosition *position)
{
    CaptureRank best = 0;
    if (rules_of(position)->precedence)
        draughts_walk_captures(position, draughts_jumpers(position), false, keep_best_rank, &best);
    return best;
}

unsigned draughts_deciding_rule(CaptureRank a, CaptureRank b)
{
    CaptureRank difference = a ^ b;
    return difference >> PIECES_SHIFT      ? DRAUGHTS_MOST_PIECES
           : difference >> WITH_KING_SHIFT ? DRAUGHTS_WITH_A_KING
           : difference >> KINGS_SHIFT     ? DRAUGHTS_MOST_KINGS
           : difference                    ? DRAUGHTS_KINGS_FIRST
                                           : 0;
}
