/* One family's table, over the kernel that the including file has chosen. */
#ifndef CORE_SEARCH_FAMILY_TEMPLATE_H
#define CORE_SEARCH_FAMILY_TEMPLATE_H

#include "base/cpu_dispatch.h"
#include "core/kernels/perft.h"
#include "core/kernels/table_template.h"
#include "core/search/deepening.h"
#include "core/search/family_table.h"

#ifdef KERNEL_BOARD
#include "core/search/lone_king.h"
#define FILTER_LONE_KING filter_lone_king
#else
#define FILTER_LONE_KING NULL
#endif

static int list_moves(const DraughtsPosition *position, KernelMove *moves)
{
    KernelBoard board = kernel_board_of(position);
    return kernel_moves(&board, moves);
}

static KernelMove move_of(const DraughtsPosition *position, const DraughtsMove *move)
{
    return kernel_move_of(position, move);
}

static DraughtsPosition position_after(const DraughtsPosition *position, const KernelMove *move)
{
    KernelBoard board = kernel_board_of(position);
    KernelBoard next = kernel_after(&board, move);
    return kernel_position_of(&next);
}

static DraughtsSquares seen_by(CheckersSide side, Bitboard set)
{
    DraughtsSquares seen = 0;
    DRAUGHTS_FOR_EACH_SQUARE (square, kernel_drop_gaps(set))
        seen |= draughts_only(side == CHECKERS_RED ? square : KERNEL_SQUARE_COUNT + 1 - square);
    return seen;
}

static MoverView view_of(const DraughtsPosition *position)
{
    KernelBoard board = kernel_board_of(position);
    return (MoverView){seen_by(board.turn, board.own), seen_by(board.turn, board.other),
                       seen_by(board.turn, board.kings)};
}

static int evaluate_position(Evaluator *evaluator, const DraughtsPosition *position)
{
    KernelBoard board = kernel_board_of(position);
    return network_score(evaluator, &board);
}

static const SearchFamily FAMILY = {.iterative_deepening = iterative_deepening,
                                    .history_size = sizeof(History),
                                    .kernel = &KERNEL,
                                    .list_moves = list_moves,
                                    .move_of = move_of,
                                    .after = position_after,
                                    .count_lines = count_lines,
                                    .view = view_of,
                                    .evaluate = evaluate_position,
                                    .filter_lone_king = FILTER_LONE_KING};

#endif
