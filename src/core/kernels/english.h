/* The rules cut down for speed: moves without their paths, on a board with gaps.
 *
 * One bit is left out after every eight squares. Then every step is a shift by 4 or 5, and a step
 * over the edge falls into a gap. */
#ifndef CORE_KERNELS_ENGLISH_H
#define CORE_KERNELS_ENGLISH_H

#include "checkers/move.h"
#include "core/rules/bitboard.h"

#include <stddef.h>

#define HOT static inline __attribute__((always_inline))

/* A loop over vectors that keeps them in registers, where a compiler would call memcpy. */
#define FOR_UNROLLED(i, count) _Pragma("GCC unroll 16") for (ptrdiff_t(i) = 0; (i) < (count); (i)++)

typedef uint64_t Bits;

enum { LEAN_BITS = 35 };
#define LEAN_SQUARES UINT64_C(0x7FBFDFEFF)
#define LEAN_CROWN_ROWS UINT64_C(0x78000000F)

typedef struct {
    Bits own, other; /* the pieces of the side to move, and of the side that waits */
    Bits kings;
    CheckersSide turn;
} LeanBoard;

typedef struct {
    Bits captured;
    uint8_t from, to; /* bit numbers */
} LeanMove;

HOT Bits lean_bit(int number)
{
    return (Bits)1 << number;
}

HOT int lean_lowest(Bits set)
{
    return __builtin_ctzll(set);
}

HOT Bits lean_spread(CheckersSquares squares)
{
    Bits set = squares;
    return (set & 0xFFU) | (set & 0xFF00U) << 1 | (set & 0xFF0000U) << 2 | (set & 0xFF000000U) << 3;
}

HOT CheckersSquares lean_squeeze(Bits set)
{
    return (CheckersSquares)((set & 0xFFU) | (set >> 1 & 0xFF00U) | (set >> 2 & 0xFF0000U) |
                             (set >> 3 & 0xFF000000U));
}

HOT int lean_count(Bits set)
{
#if defined(__POPCNT__) || defined(__aarch64__)
    return __builtin_popcountll(set);
#else
    return bitboard_count(lean_squeeze(set));
#endif
}

HOT LeanBoard lean_board(const CheckersPosition *position)
{
    return (LeanBoard){.own = lean_spread(position->pieces[position->turn]),
                       .other = lean_spread(position->pieces[checkers_opponent(position->turn)]),
                       .kings = lean_spread(position->kings),
                       .turn = position->turn};
}

HOT CheckersPosition lean_position(const LeanBoard *board)
{
    CheckersPosition position = {.kings = lean_squeeze(board->kings), .turn = board->turn};
    position.pieces[board->turn] = lean_squeeze(board->own);
    position.pieces[checkers_opponent(board->turn)] = lean_squeeze(board->other);
    return position;
}

HOT LeanMove lean_move(const CheckersMove *move)
{
    return (LeanMove){
        .captured = lean_spread(move->captured),
        .from = (uint8_t)lean_lowest(lean_spread(checkers_only(checkers_move_from(move)))),
        .to = (uint8_t)lean_lowest(lean_spread(checkers_only(checkers_move_to(move))))};
}

HOT bool lean_move_equal(const LeanMove *a, const LeanMove *b)
{
    return a->from == b->from && a->to == b->to && a->captured == b->captured;
}

HOT Bits lean_empty(const LeanBoard *board)
{
    return LEAN_SQUARES ^ (board->own | board->other);
}

HOT int lean_pieces(const LeanBoard *board)
{
    return lean_count(board->own | board->other);
}

/* The mover's pieces that may go towards higher squares, and towards lower ones. */
HOT Bits lean_rising(const LeanBoard *board)
{
    return board->turn == CHECKERS_RED ? board->own : board->own & board->kings;
}

HOT Bits lean_falling(const LeanBoard *board)
{
    return board->turn == CHECKERS_RED ? board->own & board->kings : board->own;
}

HOT Bits lean_neighbours(Bits set)
{
    return (set << 4 | set << 5 | set >> 4 | set >> 5) & LEAN_SQUARES;
}

HOT Bits lean_capturers(const LeanBoard *board)
{
    Bits empty = lean_empty(board);
    Bits prey = board->other;
    return (((empty >> 4 & prey) >> 4 | (empty >> 5 & prey) >> 5) & lean_rising(board)) |
           (((empty << 4 & prey) << 4 | (empty << 5 & prey) << 5) & lean_falling(board));
}

/* Whether the side that waits could capture if it were its turn. */
HOT bool lean_is_threatened(const LeanBoard *board)
{
    LeanBoard passed = {board->other, board->own, board->kings, checkers_opponent(board->turn)};
    return lean_capturers(&passed) != 0;
}

HOT bool lean_can_step(const LeanBoard *board)
{
    Bits rising = lean_rising(board);
    Bits falling = lean_falling(board);
    return ((rising << 4 | rising << 5 | falling >> 4 | falling >> 5) & lean_empty(board)) != 0;
}

HOT int lean_count_steps(const LeanBoard *board)
{
    Bits empty = lean_empty(board);
    Bits rising = lean_rising(board);
    Bits falling = lean_falling(board);
    return lean_count(rising << 4 & empty) + lean_count(rising << 5 & empty) +
           lean_count(falling >> 4 & empty) + lean_count(falling >> 5 & empty);
}

HOT LeanMove *lean_add_steps(LeanMove *end, Bits movers, int change)
{
    for (; movers; movers &= movers - 1) {
        int from = lean_lowest(movers);
        *end++ = (LeanMove){.from = (uint8_t)from, .to = (uint8_t)(from + change)};
    }
    return end;
}

/* The steps of those of the mover's pieces that are in `movers`. */
HOT int lean_steps(const LeanBoard *board, Bits movers, LeanMove *moves)
{
    Bits empty = lean_empty(board);
    Bits rising = lean_rising(board) & movers;
    Bits falling = lean_falling(board) & movers;
    LeanMove *end = lean_add_steps(moves, rising & empty >> 4, 4);
    end = lean_add_steps(end, rising & empty >> 5, 5);
    end = lean_add_steps(end, falling & empty << 4, -4);
    return (int)(lean_add_steps(end, falling & empty << 5, -5) - moves);
}

/* Where a piece on `at` can land. Each mask is all ones or none. */
HOT Bits lean_landings(Bits at, Bits rises, Bits falls, Bits prey, Bits empty)
{
    return ((((at << 4 & prey) << 4 | (at << 5 & prey) << 5) & rises) |
            (((at >> 4 & prey) >> 4 | (at >> 5 & prey) >> 5) & falls)) &
           empty;
}

/* One move for each path, so a king's two ways round a circle are listed twice. */
HOT int lean_captures(const LeanBoard *board, Bits capturers, LeanMove *moves)
{
    int count = 0;
    for (; capturers; capturers &= capturers - 1) {
        int from = lean_lowest(capturers);
        Bits rises = -(lean_rising(board) >> from & 1);
        Bits falls = -(lean_falling(board) >> from & 1);
        Bits empty = lean_empty(board) | lean_bit(from);
        LeanMove forks[3 * CHECKERS_MAX_PATH]; /* jumps begun and not yet followed */
        int waiting = 0;
        LeanMove jump = {.from = (uint8_t)from, .to = (uint8_t)from};
        for (;;) {
            Bits prey = board->other ^ jump.captured;
            Bits landings = lean_landings(lean_bit(jump.to), rises, falls, prey, empty);
            if (!landings)
                moves[count++] = jump;
            for (; landings; landings &= landings - 1) {
                int to = lean_lowest(landings);
                forks[waiting++] = (LeanMove){jump.captured | lean_bit((jump.to + to) / 2),
                                              jump.from, (uint8_t)to};
            }
            if (!waiting)
                break;
            jump = forks[--waiting];
        }
    }
    return count;
}

/* `moves` has room for CHECKERS_MAX_MOVES. */
HOT int lean_moves(const LeanBoard *board, LeanMove *moves)
{
    Bits capturers = lean_capturers(board);
    return capturers ? lean_captures(board, capturers, moves)
                     : lean_steps(board, board->own, moves);
}

HOT LeanBoard lean_after(const LeanBoard *board, const LeanMove *move)
{
    Bits from = lean_bit(move->from);
    Bits to = lean_bit(move->to);
    /* A man never ends a move on its own back row, so either end row crowns. */
    Bits king = to & (-(board->kings >> move->from & 1) | LEAN_CROWN_ROWS);
    return (LeanBoard){.own = board->other ^ move->captured,
                       .other = (board->own ^ from) | to,
                       .kings = (board->kings & ~(from | move->captured)) | king,
                       .turn = checkers_opponent(board->turn)};
}

HOT bool lean_is_progress(const LeanBoard *board, const LeanMove *move)
{
    return move->captured || !(board->kings >> move->from & 1);
}

HOT uint64_t lean_key(const LeanBoard *board)
{
    uint64_t key = (board->own | board->kings << 35) * 0x9E3779B97F4A7C15U;
    uint64_t rest = board->other | board->kings >> 29 << 35 | (uint64_t)board->turn << 41;
    key = ((key ^ key >> 32) + rest) * 0xBF58476D1CE4E5B9U;
    key = (key ^ key >> 29) * 0x94D049BB133111EBU;
    return key ^ key >> 32;
}

#endif
