/* Counting move paths, with the generator that Master searches by. */
#include "base/cpu_dispatch.h"
#include "core/kernels/english.h"

typedef uint64_t PathCounter(const LeanBoard *board, int depth);
PathCounter checkers_count_paths_plain, checkers_count_paths_avx2;

static PathCounter count_for_red, count_for_white;

/* Takes the board in pieces, so that the caller's can stay in registers. */
static __attribute__((noinline)) int count_captures(Bits own, Bits other, Bits kings,
                                                    CheckersSide turn)
{
    LeanBoard board = {own, other, kings, turn};
    LeanMove moves[CHECKERS_MAX_MOVES];
    return lean_captures(&board, lean_capturers(&board), moves);
}

/* Most positions have only steps, or men's single jumps, and those are counted as whole sets. */
HOT uint64_t count_moves(const LeanBoard *board)
{
    Bits empty = lean_empty(board);
    Bits prey = board->other;
    bool red = board->turn == CHECKERS_RED;
    Bits left = (red ? (board->own << 4 & prey) << 4 : (board->own >> 4 & prey) >> 4) & empty;
    Bits right = (red ? (board->own << 5 & prey) << 5 : (board->own >> 5 & prey) >> 5) & empty;
    Bits all = ~(Bits)0;
    if (lean_landings(left | right, red ? all : 0, red ? 0 : all, prey, empty) ||
        (board->own & board->kings && lean_capturers(board)))
        return (uint64_t)count_captures(board->own, prey, board->kings, board->turn);
    int jumps = lean_count(left) + lean_count(right);
    int moves = jumps + (lean_count_steps(board) & -(jumps == 0));
    return (uint64_t)moves;
}

/* Inlined once for each side, so that which way the men go is known when compiling. */
HOT uint64_t count_for(CheckersSide turn, const LeanBoard *given, int depth)
{
    const LeanBoard board = {given->own, given->other, given->kings, turn};
    LeanMove moves[CHECKERS_MAX_MOVES];
    int count = lean_moves(&board, moves);
    uint64_t paths = 0;
    for (int i = 0; depth == 2 && i < count; i++) {
        LeanBoard next = lean_after(&board, &moves[i]);
        paths += count_moves(&next);
    }
    for (int i = 0; depth > 2 && i < count; i++) {
        LeanBoard next = lean_after(&board, &moves[i]);
        paths += (turn == CHECKERS_RED ? count_for_white : count_for_red)(&next, depth - 1);
    }
    return paths;
}

static uint64_t count_for_red(const LeanBoard *board, int depth)
{
    return count_for(CHECKERS_RED, board, depth);
}

static uint64_t count_for_white(const LeanBoard *board, int depth)
{
    return count_for(CHECKERS_WHITE, board, depth);
}

uint64_t TUNED(checkers_count_paths)(const LeanBoard *board, int depth)
{
    if (depth <= 1)
        return depth == 1 ? count_moves(board) : 1;
    return (board->turn == CHECKERS_RED ? count_for_red : count_for_white)(board, depth);
}

#ifndef TUNED_FOR_AVX2
uint64_t checkers_perft(const CheckersPosition *position, int depth)
{
    LeanBoard board = lean_board(position);
    return TUNED_BEST(checkers_count_paths)(&board, depth);
}
#endif
