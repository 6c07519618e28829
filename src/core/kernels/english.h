/* The kernel for English draughts, on a board with gaps.
 *
 * One bit is left out after every eight squares. Then every step is a shift by 4 or 5, and a step
 * over the edge falls into a gap. */
#ifndef CORE_KERNELS_ENGLISH_H
#define CORE_KERNELS_ENGLISH_H

#include "core/kernels/board.h"

enum { ENGLISH_SQUARES = 32, ENGLISH_MEN = 12 /* a side */ };
enum { ENGLISH_MAX_MOVES = 128, ENGLISH_LONGEST_PATH = 10 /* a jump takes up to nine */ };

/* A set of squares without the gaps: a DraughtsSquares cut to 32 bits. */
typedef uint32_t EnglishSquares;

enum { KERNEL_IS_ENGLISH = true, KERNEL_MOVES = ENGLISH_MAX_MOVES };
enum { KERNEL_SQUARE_COUNT = ENGLISH_SQUARES, KERNEL_MAX_PIECES = ENGLISH_MEN };
enum { KERNEL_WIDTH = 4, KERNEL_BITS = 35, KERNEL_IS_DIAGONAL = true };
#define KERNEL_VARIANT DRAUGHTS_ENGLISH
#define KERNEL_SQUARES UINT64_C(0x7FBFDFEFF)
#define KERNEL_CROWN_ROWS UINT64_C(0x78000000F)

HOT Bitboard kernel_add_gaps(EnglishSquares squares)
{
    Bitboard set = squares;
    return (set & 0xFFU) | (set & 0xFF00U) << 1 | (set & 0xFF0000U) << 2 | (set & 0xFF000000U) << 3;
}

HOT EnglishSquares kernel_drop_gaps(Bitboard set)
{
    return (EnglishSquares)((set & 0xFFU) | (set >> 1 & 0xFF00U) | (set >> 2 & 0xFF0000U) |
                            (set >> 3 & 0xFF000000U));
}

HOT int kernel_count(Bitboard set)
{
#if defined(__POPCNT__) || defined(__aarch64__)
    return __builtin_popcountll(set);
#else
    /* Baseline x86-64 has no popcount instruction, and the compiler's fallback is a slow call. */
    EnglishSquares sums = kernel_drop_gaps(set);
    sums -= sums >> 1 & 0x55555555U;
    sums = (sums & 0x33333333U) + (sums >> 2 & 0x33333333U);
    return (int)(((sums + (sums >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24);
#endif
}

HOT KernelBoard kernel_board_of(const DraughtsPosition *position)
{
    return (KernelBoard){.own = kernel_add_gaps((EnglishSquares)position->pieces[position->turn]),
                         .other = kernel_add_gaps(
                             (EnglishSquares)position->pieces[checkers_opponent(position->turn)]),
                         .kings = kernel_add_gaps((EnglishSquares)position->kings),
                         .turn = position->turn};
}

HOT DraughtsPosition kernel_position_of(const KernelBoard *board)
{
    DraughtsPosition position = {
        .kings = kernel_drop_gaps(board->kings), .turn = board->turn, .variant = DRAUGHTS_ENGLISH};
    position.pieces[board->turn] = kernel_drop_gaps(board->own);
    position.pieces[checkers_opponent(board->turn)] = kernel_drop_gaps(board->other);
    return position;
}

HOT KernelMove kernel_move_of(const DraughtsPosition *position, const DraughtsMove *move)
{
    (void)position;
    return (KernelMove){.captured = kernel_add_gaps((EnglishSquares)move->captured),
                        .from = (uint8_t)kernel_lowest(kernel_add_gaps(
                            (EnglishSquares)draughts_only(draughts_move_from(move)))),
                        .to = (uint8_t)kernel_lowest(kernel_add_gaps(
                            (EnglishSquares)draughts_only(draughts_move_to(move))))};
}

HOT Bitboard kernel_empty(const KernelBoard *board)
{
    return KERNEL_SQUARES ^ (board->own | board->other);
}

HOT int kernel_pieces(const KernelBoard *board)
{
    return kernel_count(board->own | board->other);
}

/* The mover's pieces that may go towards higher squares, and towards lower ones. */
HOT Bitboard kernel_movers_up(const KernelBoard *board)
{
    return board->turn == CHECKERS_RED ? board->own : board->own & board->kings;
}

HOT Bitboard kernel_movers_down(const KernelBoard *board)
{
    return board->turn == CHECKERS_RED ? board->own & board->kings : board->own;
}

HOT Bitboard kernel_quiet_reach(Bitboard piece, bool is_king, Bitboard empty)
{
    return is_king ? (piece << 4 | piece << 5 | piece >> 4 | piece >> 5) & empty : 0;
}

HOT Bitboard kernel_capturers(const KernelBoard *board)
{
    Bitboard empty = kernel_empty(board);
    Bitboard prey = board->other;
    return (((empty >> 4 & prey) >> 4 | (empty >> 5 & prey) >> 5) & kernel_movers_up(board)) |
           (((empty << 4 & prey) << 4 | (empty << 5 & prey) << 5) & kernel_movers_down(board));
}

/* Whether the side that waits could capture if it were its turn. */
HOT bool kernel_is_threatened(const KernelBoard *board)
{
    KernelBoard passed = {board->other, board->own, board->kings, checkers_opponent(board->turn)};
    return kernel_capturers(&passed) != 0;
}

HOT bool kernel_can_step(const KernelBoard *board)
{
    Bitboard rising = kernel_movers_up(board);
    Bitboard falling = kernel_movers_down(board);
    return ((rising << 4 | rising << 5 | falling >> 4 | falling >> 5) & kernel_empty(board)) != 0;
}

HOT int kernel_count_steps(const KernelBoard *board)
{
    Bitboard empty = kernel_empty(board);
    Bitboard rising = kernel_movers_up(board);
    Bitboard falling = kernel_movers_down(board);
    return kernel_count(rising << 4 & empty) + kernel_count(rising << 5 & empty) +
           kernel_count(falling >> 4 & empty) + kernel_count(falling >> 5 & empty);
}

HOT KernelMove *kernel_add_steps(KernelMove *end, Bitboard movers, int change)
{
    for (; movers; movers &= movers - 1) {
        int from = kernel_lowest(movers);
        *end++ = (KernelMove){.from = (uint8_t)from, .to = (uint8_t)(from + change)};
    }
    return end;
}

/* The steps of those of the mover's pieces that are in `movers`. */
HOT int kernel_steps(const KernelBoard *board, Bitboard movers, KernelMove *moves)
{
    Bitboard empty = kernel_empty(board);
    Bitboard rising = kernel_movers_up(board) & movers;
    Bitboard falling = kernel_movers_down(board) & movers;
    KernelMove *end = kernel_add_steps(moves, rising & empty >> 4, 4);
    end = kernel_add_steps(end, rising & empty >> 5, 5);
    end = kernel_add_steps(end, falling & empty << 4, -4);
    return (int)(kernel_add_steps(end, falling & empty << 5, -5) - moves);
}

/* Where a piece on `at` can land. Each mask is all ones or none. */
HOT Bitboard kernel_landings(Bitboard at, Bitboard rises, Bitboard falls, Bitboard prey,
                             Bitboard empty)
{
    return ((((at << 4 & prey) << 4 | (at << 5 & prey) << 5) & rises) |
            (((at >> 4 & prey) >> 4 | (at >> 5 & prey) >> 5) & falls)) &
           empty;
}

/* One move for each path, so a king's two ways round a circle are listed twice. */
HOT int kernel_captures(const KernelBoard *board, Bitboard capturers, KernelMove *moves)
{
    int count = 0;
    for (; capturers; capturers &= capturers - 1) {
        int from = kernel_lowest(capturers);
        Bitboard rises = -(kernel_movers_up(board) >> from & 1);
        Bitboard falls = -(kernel_movers_down(board) >> from & 1);
        Bitboard empty = kernel_empty(board) | kernel_bit(from);
        KernelMove forks[3 * ENGLISH_LONGEST_PATH]; /* jumps begun and not yet followed */
        int waiting = 0;
        KernelMove jump = {.from = (uint8_t)from, .to = (uint8_t)from};
        for (;;) {
            Bitboard prey = board->other ^ jump.captured;
            Bitboard landings = kernel_landings(kernel_bit(jump.to), rises, falls, prey, empty);
            if (!landings)
                moves[count++] = jump;
            for (; landings; landings &= landings - 1) {
                int to = kernel_lowest(landings);
                forks[waiting++] = (KernelMove){jump.captured | kernel_bit((jump.to + to) / 2),
                                                jump.from, (uint8_t)to, false};
            }
            if (!waiting)
                break;
            jump = forks[--waiting];
        }
    }
    return count;
}

/* `moves` has room for ENGLISH_MAX_MOVES. */
HOT int kernel_moves(const KernelBoard *board, KernelMove *moves)
{
    Bitboard capturers = kernel_capturers(board);
    return capturers ? kernel_captures(board, capturers, moves)
                     : kernel_steps(board, board->own, moves);
}

/* Most positions have only steps, or men's single jumps, and those are counted as whole sets. False
 * for any other. */
HOT bool kernel_count_simple_moves(const KernelBoard *board, int *count)
{
    Bitboard empty = kernel_empty(board);
    Bitboard prey = board->other;
    bool red = board->turn == CHECKERS_RED;
    Bitboard left = (red ? (board->own << 4 & prey) << 4 : (board->own >> 4 & prey) >> 4) & empty;
    Bitboard right = (red ? (board->own << 5 & prey) << 5 : (board->own >> 5 & prey) >> 5) & empty;
    Bitboard all = ~(Bitboard)0;
    if (kernel_landings(left | right, red ? all : 0, red ? 0 : all, prey, empty) ||
        (board->own & board->kings && kernel_capturers(board)))
        return false;
    int jumps = kernel_count(left) + kernel_count(right);
    *count = jumps + (kernel_count_steps(board) & -(jumps == 0));
    return true;
}

HOT KernelBoard kernel_after(const KernelBoard *board, const KernelMove *move)
{
    Bitboard from = kernel_bit(move->from);
    Bitboard to = kernel_bit(move->to);
    /* A man never ends a move on its own back row, so either end row crowns. */
    Bitboard king = to & (-(board->kings >> move->from & 1) | KERNEL_CROWN_ROWS);
    return (KernelBoard){.own = board->other ^ move->captured,
                         .other = (board->own ^ from) | to,
                         .kings = (board->kings & ~(from | move->captured)) | king,
                         .turn = checkers_opponent(board->turn)};
}

HOT bool kernel_is_progress(const KernelBoard *board, const KernelMove *move)
{
    return move->captured || !(board->kings >> move->from & 1);
}

HOT uint64_t kernel_key(const KernelBoard *board)
{
    uint64_t key = (board->own | board->kings << 35) * 0x9E3779B97F4A7C15U;
    uint64_t rest = board->other | board->kings >> 29 << 35 | (uint64_t)board->turn << 41;
    key = ((key ^ key >> 32) + rest) * 0xBF58476D1CE4E5B9U;
    key = (key ^ key >> 29) * 0x94D049BB133111EBU;
    return key ^ key >> 32;
}

/* The key by which a request remembers a position, in any rule set. It is the one that Master's
 * search compares with. */
static inline uint64_t position_key(const DraughtsPosition *position)
{
    if (position->variant != DRAUGHTS_ENGLISH)
        return kernel_position_key(position);
    KernelBoard board = kernel_board_of(position);
    return kernel_key(&board);
}

#endif
