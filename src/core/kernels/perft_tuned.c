/* Counting move paths, with the generator that Master searches by. */
#include "base/cpu_dispatch.h"
#include "core/kernels/english.h"
#include "core/rules/movegen.h"

typedef uint64_t PathCounter(const KernelBoard *board, int depth);
PathCounter checkers_count_paths_plain, checkers_count_paths_avx2;

static PathCounter count_for_red, count_for_white;

/* Takes the board in pieces, so that the caller's can stay in registers. */
static __attribute__((noinline)) int count_captures(Bitboard own, Bitboard other, Bitboard kings,
                                                    CheckersSide turn)
{
    KernelBoard board = {own, other, kings, turn};
    KernelMove moves[ENGLISH_MAX_MOVES];
    return kernel_captures(&board, kernel_capturers(&board), moves);
}

/* Most positions have only steps, or men's single jumps, and those are counted as whole sets. */
HOT uint64_t count_moves(const KernelBoard *board)
{
    Bitboard empty = kernel_empty(board);
    Bitboard prey = board->other;
    bool red = board->turn == CHECKERS_RED;
    Bitboard left = (red ? (board->own << 4 & prey) << 4 : (board->own >> 4 & prey) >> 4) & empty;
    Bitboard right = (red ? (board->own << 5 & prey) << 5 : (board->own >> 5 & prey) >> 5) & empty;
    Bitboard all = ~(Bitboard)0;
    if (kernel_landings(left | right, red ? all : 0, red ? 0 : all, prey, empty) ||
        (board->own & board->kings && kernel_capturers(board)))
        return (uint64_t)count_captures(board->own, prey, board->kings, board->turn);
    int jumps = kernel_count(left) + kernel_count(right);
    int moves = jumps + (kernel_count_steps(board) & -(jumps == 0));
    return (uint64_t)moves;
}

/* Inlined once for each side, so that which way the men go is known when compiling. */
HOT uint64_t count_for(CheckersSide turn, const KernelBoard *given, int depth)
{
    const KernelBoard board = {given->own, given->other, given->kings, turn};
    KernelMove moves[ENGLISH_MAX_MOVES];
    int count = kernel_moves(&board, moves);
    uint64_t paths = 0;
    for (int i = 0; depth == 2 && i < count; i++) {
        KernelBoard next = kernel_after(&board, &moves[i]);
        paths += count_moves(&next);
    }
    for (int i = 0; depth > 2 && i < count; i++) {
        KernelBoard next = kernel_after(&board, &moves[i]);
        paths += (turn == CHECKERS_RED ? count_for_white : count_for_red)(&next, depth - 1);
    }
    return paths;
}

static uint64_t count_for_red(const KernelBoard *board, int depth)
{
    return count_for(CHECKERS_RED, board, depth);
}

static uint64_t count_for_white(const KernelBoard *board, int depth)
{
    return count_for(CHECKERS_WHITE, board, depth);
}

uint64_t TUNED(checkers_count_paths)(const KernelBoard *board, int depth)
{
    if (depth <= 1)
        return depth == 1 ? count_moves(board) : 1;
    return (board->turn == CHECKERS_RED ? count_for_red : count_for_white)(board, depth);
}

#ifndef TUNED_FOR_AVX2
/* The English kernel is several times faster, but cannot merge the paths to one result. */
uint64_t draughts_perft(const DraughtsPosition *position, int depth, bool merged)
{
    if (merged || position->variant != DRAUGHTS_ENGLISH)
        return draughts_general_perft(position, depth, merged);
    KernelBoard board = kernel_board_of(position);
    return TUNED_BEST(checkers_count_paths)(&board, depth);
}
#endif
