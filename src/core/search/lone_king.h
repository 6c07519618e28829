/* Flying kings against a lone one, up to as many as it takes to catch it. The search alone often
 * misses that win until the count has run out, so the ending is solved backwards when it arises,
 * for all of the lone king's squares at once.
 *
 * This is compiled once over each general kernel, by way of family_template.h. */
#ifndef CORE_SEARCH_LONE_KING_H
#define CORE_SEARCH_LONE_KING_H

#include "core/search/family_table.h"
#include "core/search/pruning.h"

enum { NOT_KNOWN = 0, NO_WIN = UINT8_MAX };
enum { PLACINGS_BETWEEN_CHECKS = 64, STEPS_A_PLACING = 4 };

HOT unsigned binomial(unsigned of, unsigned taken)
{
    unsigned ordered = 1;
    unsigned orders = 1;
    FOR_UNROLLED (i, KERNEL_HUNTERS) {
        ordered *= (unsigned)i < taken ? of - (unsigned)i : 1;
        orders *= (unsigned)i < taken ? (unsigned)i + 1 : 1;
    }
    return ordered / orders;
}

/* The sets of one square come first, then those of two, and so on. */
HOT size_t placing_rank(Bitboard hunters)
{
    DraughtsSquares rest = kernel_drop_gaps(hunters);
    size_t rank = 0;
    FOR_UNROLLED (i, KERNEL_HUNTERS) {
        if (rest)
            rank += binomial(KERNEL_SQUARE_COUNT, (unsigned)i) +
                    binomial((unsigned)kernel_lowest(rest), (unsigned)i + 1);
        rest &= rest - 1;
    }
    return rank;
}

HOT uint8_t *lost_row(const LoneKingTable *table, Bitboard hunters)
{
    return table->lost_in + placing_rank(hunters) * KERNEL_BITS;
}

/* The hunters' moves that a win takes, or NO_WIN. */
static int distance_with_lone_king_to_move(const LoneKingTable *table, const KernelBoard *board)
{
    int distance = board->own ? lost_row(table, board->other)[kernel_lowest(board->own)] : 0;
    return board->own && distance == NOT_KNOWN ? NO_WIN : distance;
}

static int distance_with_hunters_to_move(const LoneKingTable *table, const KernelBoard *board)
{
    if (kernel_capturers(board))
        return 1;
    KernelMove moves[KERNEL_MOVES];
    int best = NO_WIN;
    for (int i = kernel_steps(board, board->own, moves) - 1; i >= 0; i--) {
        KernelBoard next = kernel_after(board, &moves[i]);
        best = min_int(best, distance_with_lone_king_to_move(table, &next) + 1);
    }
    return best;
}

/* The lone king must capture, which leads to an ending that is solved already. */
static int distance_after_captures(const LoneKingTable *table, const KernelBoard *board)
{
    KernelMove moves[KERNEL_MOVES];
    int longest = 0;
    for (int i = kernel_captures(board, board->own, moves) - 1; i >= 0; i--) {
        KernelBoard next = kernel_after(board, &moves[i]);
        if (!(table->caught[placing_rank(next.own)] & next.other))
            return NO_WIN;
        longest = max_int(longest, distance_with_hunters_to_move(table, &next));
    }
    return longest;
}

/* The first pass settles the squares where either side has a capture. */
static void settle_captures(LoneKingTable *table, Bitboard hunters)
{
    Bitboard empty = KERNEL_SQUARES ^ hunters;
    Bitboard attacked = 0;
    Bitboard attacking = 0;
    FOR_EACH_DIRECTION (direction) {
        int back = direction_opposite(direction);
        Bitboard open_behind = kernel_shift(empty, back);
        attacked |= kernel_slide(hunters, direction, empty) & open_behind;
        attacking |= kernel_slide(hunters & open_behind, back, empty);
    }
    table->caught[placing_rank(hunters)] = attacked;
    uint8_t *row = lost_row(table, hunters);
    for (; attacking; attacking &= attacking - 1) {
        Bitboard lone = attacking & -attacking;
        int distance = distance_after_captures(
            table, &(KernelBoard){lone, hunters, lone | hunters, CHECKERS_RED});
        row[kernel_lowest(lone)] = (uint8_t)distance;
        table->longest = max_int(table->longest, distance == NO_WIN ? 0 : distance);
    }
}

/* The lone king is lost where each of its steps is to a square on which it is caught. */
static void find_losses(LoneKingTable *table, Bitboard hunters, int distance)
{
    Bitboard empty = KERNEL_SQUARES ^ hunters;
    Bitboard safe = empty & ~table->caught[placing_rank(hunters)];
    Bitboard lost = empty;
    FOR_EACH_DIRECTION (direction)
        lost &= ~kernel_slide(safe, direction, empty);
    for (uint8_t *row = lost_row(table, hunters); lost; lost &= lost - 1)
        if (row[kernel_lowest(lost)] == NOT_KNOWN) {
            row[kernel_lowest(lost)] = (uint8_t)distance;
            table->longest = max_int(table->longest, distance);
        }
}

/* Then it is caught before each step that could have led here. A hunter that would have had to
 * pass over it could take it instead, so it blocks none. */
static void propagate_losses(LoneKingTable *table, Bitboard hunters, int distance)
{
    const uint8_t *row = lost_row(table, hunters);
    if (!memchr(row, distance, KERNEL_BITS))
        return;
    Bitboard lost = 0;
    for (int square = 0; square < KERNEL_BITS; square++)
        lost |= (Bitboard)(row[square] == distance) << square;
    for (Bitboard rest = hunters; rest; rest &= rest - 1) {
        Bitboard hunter = rest & -rest;
        Bitboard origins = 0;
        FOR_EACH_DIRECTION (direction)
            origins |= kernel_slide(hunter, direction, KERNEL_SQUARES ^ hunters);
        for (; origins; origins &= origins - 1) {
            Bitboard before = (hunters ^ hunter) | (origins & -origins);
            table->caught[placing_rank(before)] |= lost & ~before;
        }
    }
}

/* The next set of as many squares; empty after the last. */
static DraughtsSquares next_placing(DraughtsSquares set)
{
    DraughtsSquares carried = set + (set & -set);
    DraughtsSquares next = carried | (set ^ carried) >> 2 >> kernel_lowest(set);
    return carried && next <= kernel_drop_gaps(KERNEL_SQUARES) ? next : 0;
}

/* Works on one placing. After the first pass, each distance takes two. */
static void solve_next_placing(LoneKingTable *table)
{
    if (!table->next_hunters)
        table->next_hunters = kernel_bit(table->solved + 1) - 1;
    Bitboard hunters = kernel_add_gaps(table->next_hunters);
    int distance = (table->pass + 1) / 2;
    if (table->pass == 0)
        settle_captures(table, hunters);
    else if (table->pass % 2)
        find_losses(table, hunters, distance);
    else
        propagate_losses(table, hunters, distance);
    table->next_hunters = next_placing(table->next_hunters);
    if (table->next_hunters)
        return;
    table->pass++;
    if (distance > table->longest) {
        table->solved++;
        table->pass = table->longest = 0;
    }
}

/* Solves on for `hunters`, until a limit is met. False if there is no memory for it. */
static bool solve_for(LoneKingTable *table, int hunters, const CheckersRequest *request,
                      SolverLimits limits)
{
    size_t placings = 0;
    for (unsigned size = 0; size <= KERNEL_HUNTERS; size++)
        placings += binomial(KERNEL_SQUARE_COUNT, size);
    table->caught = table->caught ? table->caught : calloc(placings, sizeof *table->caught);
    table->lost_in = table->lost_in ? table->lost_in : calloc(placings, KERNEL_BITS);
    if (!table->caught || !table->lost_in)
        return false;
    for (uint64_t done = 0; table->solved < hunters; done++) {
        if (done % PLACINGS_BETWEEN_CHECKS == 0 &&
            solver_must_stop(limits, done * STEPS_A_PLACING, request))
            break;
        solve_next_placing(table);
    }
    return true;
}

static int filter_lone_king(LoneKingTable *table, const CheckersRequest *request,
                            SolverLimits limits, KernelMove *moves, int count)
{
    KernelBoard board = kernel_board_of(&request->position);
    bool hunts = kernel_count(board.other) == 1;
    int hunters = kernel_pieces(&board) - 1;
    if (!kernel_rules()->kings_fly || board.kings != (board.own | board.other) ||
        (!hunts && kernel_count(board.own) > 1) || hunters == 1 || hunters > KERNEL_HUNTERS ||
        !solve_for(table, hunters, request, limits))
        return count;
    int best = -NO_WIN;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        KernelBoard next = kernel_after(&board, &moves[i]);
        int score = hunts ? -distance_with_lone_king_to_move(table, &next)
                          : distance_with_hunters_to_move(table, &next);
        kept = score > best ? 0 : kept;
        best = max_int(best, score);
        if (score == best)
            moves[kept++] = moves[i];
    }
    return kept;
}

#endif
