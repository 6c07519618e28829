/* The kernel for every rule set but English. Its board and its row of the rules' table are fixed
 * when compiling. Of the paths to one result it lists only one. */
#ifndef CORE_KERNELS_GENERAL_H
#define CORE_KERNELS_GENERAL_H

#include "core/kernels/layout.h"
#include "core/rules/rule_table.h"

enum { KERNEL_IS_ENGLISH = false, KERNEL_MOVES = KERNEL_MAX_MOVES };

HOT const DraughtsRules *kernel_rules(void)
{
    return &RULE_TABLE[KERNEL_VARIANT];
}

HOT Bitboard kernel_set_of(DraughtsSquares squares)
{
    return kernel_add_gaps(kernel_mirror(kernel_rules(), squares));
}

HOT KernelBoard kernel_board_of(const DraughtsPosition *position)
{
    return (KernelBoard){
        .own = kernel_set_of(position->pieces[position->turn]),
        .other = kernel_set_of(position->pieces[checkers_opponent(position->turn)]),
        .kings = kernel_set_of(position->kings),
        .turn = position->turn == kernel_rules()->low_side ? CHECKERS_RED : CHECKERS_WHITE};
}

HOT DraughtsPosition kernel_position_of(const KernelBoard *board)
{
    const DraughtsRules *rules = kernel_rules();
    CheckersSide turn =
        board->turn == CHECKERS_RED ? rules->low_side : checkers_opponent(rules->low_side);
    DraughtsSquares own = kernel_mirror(rules, kernel_drop_gaps(board->own));
    DraughtsSquares other = kernel_mirror(rules, kernel_drop_gaps(board->other));
    return (DraughtsPosition){
        .pieces = {turn == CHECKERS_RED ? own : other, turn == CHECKERS_RED ? other : own},
        .kings = kernel_mirror(rules, kernel_drop_gaps(board->kings)),
        .turn = turn,
        .variant = KERNEL_VARIANT};
}

HOT KernelMove kernel_move_of(const DraughtsPosition *position, const DraughtsMove *move)
{
    Bitboard from = kernel_set_of(draughts_only(draughts_move_from(move)));
    Bitboard to = kernel_set_of(draughts_only(draughts_move_to(move)));
    return (KernelMove){.captured = kernel_set_of(move->captured),
                        .from = (uint8_t)kernel_lowest(from),
                        .to = (uint8_t)kernel_lowest(to),
                        .crowns = draughts_move_crowning_hop(position, move) != 0};
}

HOT Bitboard kernel_empty(const KernelBoard *board)
{
    return KERNEL_SQUARES ^ (board->own | board->other);
}

HOT int kernel_pieces(const KernelBoard *board)
{
    return kernel_count(board->own | board->other);
}

HOT bool kernel_men_jump(const KernelBoard *board, int direction)
{
    return (int)kernel_rules()->men_capture_backward | kernel_men_go(direction, board->turn);
}

/* For each direction, the squares from which a man could jump that way. */
typedef struct {
    Bitboard from[DIRECTIONS], any;
} KernelJumpSquares;

HOT KernelJumpSquares kernel_jump_squares(const KernelBoard *board)
{
    Bitboard empty = kernel_empty(board);
    Bitboard prey = kernel_rules()->men_spare_kings ? board->other & ~board->kings : board->other;
    KernelJumpSquares squares = {.any = 0};
    FOR_EACH_DIRECTION (direction) {
        int back = direction_opposite(direction);
        squares.from[direction] = kernel_men_jump(board, direction)
                                      ? kernel_shift(kernel_shift(empty, back) & prey, back)
                                      : 0;
        squares.any |= squares.from[direction];
    }
    return squares;
}

/* The pieces that can begin a capture, whether or not the precedence allows it. */
HOT Bitboard kernel_capturers(const KernelBoard *board)
{
    const DraughtsRules *rules = kernel_rules();
    Bitboard empty = kernel_empty(board);
    Bitboard kings = board->own & board->kings;
    Bitboard capturers = board->own & kernel_jump_squares(board).any;
    if (!kings)
        return capturers;
    Bitboard flight = rules->kings_fly ? empty : 0;
    FOR_EACH_DIRECTION (direction) {
        int back = direction_opposite(direction);
        Bitboard exposed = kernel_shift(empty, back) & board->other;
        capturers |= kernel_shift(exposed | kernel_slide(exposed, back, flight), back) & kings;
    }
    return capturers;
}

/* Whether the side that waits could capture if it were its turn. */
HOT bool kernel_is_threatened(const KernelBoard *board)
{
    KernelBoard passed = {board->other, board->own, board->kings, checkers_opponent(board->turn)};
    return kernel_capturers(&passed) != 0;
}

HOT Bitboard kernel_steppers(const KernelBoard *board, int direction)
{
    Bitboard able = kernel_men_go(direction, board->turn) ? board->own : board->own & board->kings;
    return able & kernel_shift(kernel_empty(board), direction_opposite(direction));
}

HOT bool kernel_can_step(const KernelBoard *board)
{
    return (kernel_steppers(board, 0) | kernel_steppers(board, 1) | kernel_steppers(board, 2) |
            kernel_steppers(board, 3)) != 0;
}

HOT Bitboard kernel_quiet_reach(Bitboard piece, bool is_king, Bitboard empty)
{
    Bitboard reach = 0;
    FOR_EACH_DIRECTION (direction) {
        bool is_sideways =
            kernel_men_go(direction, CHECKERS_RED) && kernel_men_go(direction, CHECKERS_WHITE);
        if (is_king && kernel_rules()->kings_fly)
            reach |= kernel_slide(piece, direction, empty);
        else if (is_king || is_sideways)
            reach |= kernel_shift(piece, direction) & empty;
    }
    return reach;
}

/* The steps of those of the mover's pieces that are in `movers`. */
HOT int kernel_steps(const KernelBoard *board, Bitboard movers, KernelMove *moves)
{
    Bitboard empty = kernel_empty(board);
    Bitboard far_row = kernel_crown_row(board->turn);
    Bitboard flyers = kernel_rules()->kings_fly ? board->kings : 0;
    KernelMove *end = moves;
    FOR_EACH_DIRECTION (direction) {
        Bitboard steppers = kernel_steppers(board, direction) & movers;
        for (Bitboard rest = steppers & ~flyers; rest; rest &= rest - 1) {
            int from = kernel_lowest(rest);
            int to = from + kernel_change(direction);
            *end++ = (KernelMove){0, (uint8_t)from, (uint8_t)to,
                                  (far_row >> to & ~board->kings >> from & 1) != 0};
        }
        for (Bitboard rest = steppers & flyers; rest; rest &= rest - 1)
            for (Bitboard to = kernel_slide(rest & -rest, direction, empty); to; to &= to - 1)
                *end++ = (KernelMove){0, (uint8_t)kernel_lowest(rest), (uint8_t)kernel_lowest(to),
                                      false};
    }
    return (int)(end - moves);
}

/* A capture's rank is its precedence packed into bits. The lowest field has a bit for each victim
 * that is a king, the first victim's highest. */
enum { RANK_KING = 1 << 20, RANK_WITH_KING = RANK_KING << 5, RANK_PIECE = RANK_WITH_KING << 1 };

/* What stays the same along one piece's jumps, and the best captures so far. */
typedef struct {
    const KernelBoard *board;
    Bitboard empty; /* with the square that the piece left */
    int from;
    int best_rank, count;
    KernelMove *moves;
} KernelCaptureSearch;

typedef struct {
    Bitboard captured;
    int rank;
    bool king;
} KernelJump;

HOT void kernel_add_capture(KernelCaptureSearch *search, KernelJump jump, int to)
{
    const KernelBoard *board = search->board;
    if (jump.rank < search->best_rank)
        return;
    search->count = jump.rank > search->best_rank ? 0 : search->count;
    search->best_rank = jump.rank;
    bool ends_as_king = jump.king || kernel_crown_row(board->turn) >> to & 1;
    KernelMove move = {jump.captured, (uint8_t)search->from, (uint8_t)to,
                       ends_as_king && !(board->kings >> search->from & 1)};
    for (int i = 0; i < search->count; i++)
        if (kernel_move_equal(&search->moves[i], &move))
            return;
    if (search->count < KERNEL_MOVES)
        search->moves[search->count++] = move;
}

HOT KernelJump kernel_take(const KernelBoard *board, KernelJump jump, Bitboard victim,
                           Bitboard landings)
{
    const DraughtsRules *rules = kernel_rules();
    jump.captured |= victim;
    jump.rank += rules->precedence & DRAUGHTS_MOST_PIECES ? RANK_PIECE : 0;
    if (victim & board->kings && rules->precedence & DRAUGHTS_MOST_KINGS)
        jump.rank += RANK_KING;
    if (victim & board->kings && rules->precedence & DRAUGHTS_KINGS_FIRST)
        jump.rank += RANK_KING >> kernel_count(jump.captured);
    jump.king |= rules->crowns_in_passing && landings & kernel_crown_row(board->turn);
    return jump;
}

/* Jumps on from any of the squares `at`, which lie in one line, though never in the direction
 * `barred`. False if there is no jump. Inlined into itself, it would grow to 100 KiB. */
static __attribute__((noinline)) bool kernel_jump_on(KernelCaptureSearch *search, KernelJump jump,
                                                     Bitboard at, int barred)
{
    const KernelBoard *board = search->board;
    const DraughtsRules *rules = kernel_rules();
    Bitboard empty = search->empty | (rules->lifts_at_once ? jump.captured : 0);
    Bitboard spared = !jump.king && rules->men_spare_kings ? board->kings : 0;
    Bitboard prey = board->other & ~jump.captured & ~spared;
    Bitboard flight = jump.king && rules->kings_fly ? empty : 0;
    bool found = false;
    FOR_EACH_DIRECTION (direction) {
        if (direction == barred || !(jump.king || kernel_men_jump(board, direction)))
            continue;
        int back = direction_opposite(direction);
        Bitboard victims = kernel_shift(at | kernel_slide(at, direction, flight), direction) &
                           prey & kernel_shift(empty, back);
        found |= victims != 0;
        for (; victims; victims &= victims - 1) {
            Bitboard victim = victims & -victims;
            Bitboard landings =
                kernel_shift(victim, direction) | kernel_slide(victim, direction, flight);
            KernelJump next = kernel_take(board, jump, victim, landings);
            if (!kernel_jump_on(search, next, landings, back))
                for (; landings; landings &= landings - 1)
                    kernel_add_capture(search, next, kernel_lowest(landings));
        }
    }
    return found;
}

/* Where those of the men `at` land that can jump in this direction. */
HOT Bitboard kernel_landings(const KernelJumpSquares *squares, Bitboard at, int direction)
{
    return kernel_shift(kernel_shift(at & squares->from[direction], direction), direction);
}

/* Where a man that lands is crowned, and goes on as a king. */
HOT Bitboard kernel_passing_crowns(const KernelBoard *board)
{
    return kernel_rules()->crowns_in_passing ? kernel_crown_row(board->turn) : 0;
}

/* Whether no man's jump can go on. The way back leads to the square that it has left, which is not
 * counted as empty. */
HOT bool kernel_jumps_are_single(const KernelBoard *board, const KernelJumpSquares *squares)
{
    Bitboard landings = 0;
    FOR_EACH_DIRECTION (direction)
        landings |= kernel_landings(squares, board->own, direction);
    return !(landings & (squares->any | kernel_passing_crowns(board)));
}

/* Whether only men can capture, and only the number of their victims can matter. */
HOT bool kernel_captures_are_plain(const KernelBoard *board, Bitboard capturers)
{
    const DraughtsRules *rules = kernel_rules();
    bool ranks_victims = rules->precedence & DRAUGHTS_MOST_KINGS && !rules->men_spare_kings;
    return !((capturers | (ranks_victims && capturers ? board->other : 0)) & board->kings);
}

HOT int kernel_single_jumps(const KernelBoard *board, Bitboard capturers,
                            const KernelJumpSquares *squares, KernelMove *moves)
{
    Bitboard far_row = kernel_crown_row(board->turn);
    KernelMove *end = moves;
    for (; capturers; capturers &= capturers - 1) {
        int from = kernel_lowest(capturers);
        FOR_EACH_DIRECTION (direction) {
            if (!kernel_men_jump(board, direction))
                continue;
            /* Written whether or not there is such a jump, which spares a branch. */
            int to = (from + 2 * kernel_change(direction)) & 63;
            *end = (KernelMove){kernel_bit((from + kernel_change(direction)) & 63), (uint8_t)from,
                                (uint8_t)to, (far_row >> to & 1) != 0};
            end += squares->from[direction] >> from & 1;
        }
    }
    return (int)(end - moves);
}

static inline int kernel_search_captures(const KernelBoard *board, Bitboard capturers,
                                         KernelMove *moves)
{
    KernelCaptureSearch search = {.board = board, .moves = moves};
    bool kings_first = kernel_rules()->precedence & DRAUGHTS_WITH_A_KING;
    for (; capturers; capturers &= capturers - 1) {
        Bitboard at = capturers & -capturers;
        bool king = at & board->kings;
        search.from = kernel_lowest(at);
        search.empty = kernel_empty(board) | at;
        kernel_jump_on(&search, (KernelJump){0, king && kings_first ? RANK_WITH_KING : 0, king}, at,
                       DIRECTIONS);
    }
    return search.count;
}

HOT int kernel_captures(const KernelBoard *board, Bitboard capturers, KernelMove *moves)
{
    KernelJumpSquares squares = kernel_jump_squares(board);
    return kernel_captures_are_plain(board, capturers) && kernel_jumps_are_single(board, &squares)
               ? kernel_single_jumps(board, capturers, &squares, moves)
               : kernel_search_captures(board, capturers, moves);
}

/* `moves` has room for KERNEL_MOVES. */
HOT int kernel_moves(const KernelBoard *board, KernelMove *moves)
{
    Bitboard capturers = kernel_capturers(board);
    return capturers ? kernel_captures(board, capturers, moves)
                     : kernel_steps(board, board->own, moves);
}

HOT KernelBoard kernel_after(const KernelBoard *board, const KernelMove *move)
{
    Bitboard from = kernel_bit(move->from);
    Bitboard king = ((board->kings >> move->from & 1) | move->crowns) << move->to;
    return (KernelBoard){.own = board->other ^ move->captured,
                         .other = (board->own ^ from) | kernel_bit(move->to),
                         .kings = (board->kings & ~(from | move->captured)) | king,
                         .turn = checkers_opponent(board->turn)};
}

HOT bool kernel_is_progress(const KernelBoard *board, const KernelMove *move)
{
    bool sideways = !KERNEL_IS_DIAGONAL && move->from / KERNEL_WIDTH == move->to / KERNEL_WIDTH;
    return move->captured || !(board->kings >> move->from & 1 || sideways);
}

/* Whether `hunters` are too few to catch a flying king among `hunted`, but by a trick. */
HOT bool kernel_king_escapes(const KernelBoard *board, Bitboard hunters, Bitboard hunted)
{
    return hunted & board->kings && kernel_rules()->kings_fly &&
           kernel_count(hunters) < KERNEL_HUNTERS;
}

HOT uint64_t kernel_key(const KernelBoard *board)
{
    return kernel_hash(board->own, board->other, board->kings, board->turn, KERNEL_BITS == 64);
}

#endif
