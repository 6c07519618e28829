#define KERNEL_BOARD 32
#include "core/search/lone_king.h"

#include "core/kernels/kernel.h"
#include "core/search/clock.h"

#include <stdlib.h>

/* The sets of one, two and three squares are ranked in that order. */
enum { SINGLES = 32, PAIRS = 496, TRIPLES = 4960, SETS = SINGLES + PAIRS + TRIPLES };
enum { CELLS = SETS * KERNEL_SQUARE_COUNT * 2, NO_WIN = UINT8_MAX };

static uint8_t *cell_of(const LoneKingTable *table, const KernelBoard *board, bool hunters_move)
{
    DraughtsSquares hunters = kernel_squeeze(hunters_move ? board->own : board->other);
    int lone = kernel_lowest(kernel_squeeze(hunters_move ? board->other : board->own));
    int rank = kernel_lowest(hunters);
    if (hunters &= hunters - 1) {
        int second = kernel_lowest(hunters);
        rank += SINGLES + second * (second - 1) / 2;
    }
    if (hunters &= hunters - 1) {
        int third = kernel_lowest(hunters);
        rank += PAIRS + third * (third - 1) * (third - 2) / 6;
    }
    return &table->cells[(rank * KERNEL_SQUARE_COUNT + lone) * 2 + hunters_move];
}

/* How many moves the hunters need after this move by either side, or NO_WIN. */
static int distance_after(const LoneKingTable *table, const KernelBoard *board,
                          const KernelMove *move, bool by_hunters)
{
    KernelBoard next = kernel_after(board, move);
    if (!next.own)
        return by_hunters ? 0 : NO_WIN;
    if (!by_hunters && kernel_capturers(&next))
        return 1;
    int distance = *cell_of(table, &next, !by_hunters);
    return distance ? distance : NO_WIN;
}

/* The lone king is to move. If it is lost, so is it before each step that could have led here. */
static void examine(LoneKingTable *table, const KernelBoard *board)
{
    uint8_t *cell = cell_of(table, board, false);
    if (*cell)
        return;
    KernelMove moves[KERNEL_MOVES];
    for (int i = kernel_moves(board, moves) - 1; i >= 0; i--)
        if (distance_after(table, board, &moves[i], false) > table->round)
            return;
    *cell = (uint8_t)table->round;
    table->grew = true;
    KernelBoard passed = {board->other, board->own, board->kings, board->turn, board->variant};
    for (int i = kernel_steps(&passed, passed.own, moves) - 1; i >= 0; i--) {
        KernelBoard before = passed;
        before.own ^= kernel_bit(moves[i].from) | kernel_bit(moves[i].to);
        uint8_t *earlier = cell_of(table, &before, true);
        *earlier = *earlier ? *earlier : (uint8_t)(table->round + 1);
    }
}

/* The next set of as many squares, or else the first of one more; empty after the last. */
static DraughtsSquares next_set(DraughtsSquares set)
{
    DraughtsSquares carried = set + (set & -set);
    DraughtsSquares next = carried | (set ^ carried) >> (kernel_lowest(set) + 2);
    if (next < kernel_bit(KERNEL_SQUARE_COUNT))
        return next;
    return kernel_count(set) < KERNEL_HUNTERS ? kernel_bit(kernel_count(set) + 1) - 1 : 0;
}

/* Examines one placing of the hunters. */
static void solve_on(LoneKingTable *table, DraughtsVariant variant)
{
    if (!table->next_hunters) {
        table->done = table->round > 0 && !table->grew;
        table->grew = false;
        table->round++;
        table->next_hunters = 1;
    }
    Bitboard hunters = kernel_spread(table->next_hunters);
    for (Bitboard rest = KERNEL_SQUARES ^ hunters; rest; rest &= rest - 1) {
        Bitboard lone = rest & -rest;
        examine(table, &(KernelBoard){lone, hunters, lone | hunters, CHECKERS_RED, variant});
    }
    table->next_hunters = next_set(table->next_hunters);
}

static bool is_the_ending(const DraughtsPosition *position)
{
    int dark = draughts_count(position->pieces[CHECKERS_RED]);
    int white = draughts_count(position->pieces[CHECKERS_WHITE]);
    return draughts_square_count(position->variant) == KERNEL_SQUARE_COUNT &&
           rules_of(position)->kings_fly && draughts_count(position->kings) == dark + white &&
           dark + white == KERNEL_HUNTERS + 1 && (dark == 1 || white == 1);
}

int draughts_filter_lone_king(LoneKingTable *table, const DraughtsRequest *request,
                              int64_t deadline, uint64_t steps, KernelMove *moves, int count)
{
    if (!is_the_ending(&request->position))
        return count;
    table->cells = table->cells ? table->cells : calloc(CELLS, 1);
    if (!table->cells)
        return count;
    for (uint64_t done = 0; !table->done; done += KERNEL_SQUARE_COUNT) {
        if ((steps && done >= steps) || (deadline && search_clock() >= deadline) ||
            (request->stop && atomic_load(request->stop)))
            break;
        solve_on(table, request->position.variant);
    }
    KernelBoard board = kernel_board_of(&request->position);
    bool hunts = kernel_count(board.own) > 1;
    int best = -NO_WIN;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        int score = (hunts ? -1 : 1) * distance_after(table, &board, &moves[i], hunts);
        kept = score > best ? 0 : kept;
        best = score > best ? score : best;
        if (score == best)
            moves[kept++] = moves[i];
    }
    return kept;
}

void draughts_lone_king_destroy(LoneKingTable *table)
{
    free(table->cells);
    *table = (LoneKingTable){0};
}
