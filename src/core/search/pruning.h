/* How much of the search may be left out. The figures were chosen by matches between settings;
 * scores are in the network's units. */
#ifndef CORE_SEARCH_PRUNING_H
#define CORE_SEARCH_PRUNING_H

#include "base/minmax.h"
#include "core/kernels/kernel.h"

#include <stdlib.h>

/* Sixteen times the logarithm to base 2, near enough. */
HOT int scaled_log2(int number)
{
    int whole = 31 - __builtin_clz((unsigned)number);
    return 16 * whole + (16 * number >> whole) - 16;
}

typedef enum { STEP_QUIET, STEP_THREATENS, STEP_OFFERS_CAPTURE } StepKind;

HOT StepKind step_kind(const KernelBoard *board, const KernelMove *step)
{
    KernelBoard next = kernel_after(board, step);
    return kernel_capturers(&next)       ? STEP_OFFERS_CAPTURE
           : kernel_is_threatened(&next) ? STEP_THREATENS
                                         : STEP_QUIET;
}

/* By how many plies a step is first searched less deeply, when `tried` have gone before it and the
 * position looks `shortfall` worse than what is in hand. */
HOT int late_move_reduction(int depth, int tried, int history, int shortfall, bool is_pv,
                            StepKind kind)
{
    enum { PLY = 256 };
    int parts = 200 + scaled_log2(depth) * scaled_log2(tried + 1) * 50 / PLY - history / 150 +
                3 * clamp_int(shortfall, -100, 400) / 2 - (is_pv ? 80 : 0) +
                (kind == STEP_OFFERS_CAPTURE ? 114
                 : kind == STEP_THREATENS    ? -140
                                             : 0);
    return max_int(0, min_int(parts / PLY, depth - 1));
}

/* Late move pruning: whether the steps after the first `tried` may be left out. */
HOT bool has_tried_enough(int depth, int tried)
{
    return depth <= 3 && tried >= (7 + 3 * depth * depth) / 2;
}

/* Futility pruning: whether a quiet step cannot make up `shortfall`. */
HOT bool is_futile(int depth, int shortfall)
{
    return depth <= 3 && shortfall >= 45 + 28 * depth;
}

/* Whether a position that looks `surplus` better than `beta` need not be searched. */
HOT bool passes_futility_margin(int depth, int surplus, int beta, bool threatened)
{
    return depth <= 8 && surplus >= 25 + 30 * depth + abs(beta) * 6 / 64 + (threatened ? 70 : 0);
}

/* How far below the table's move all others must fall, for it to be singular. */
HOT int singular_margin(int depth)
{
    return 8 + depth;
}

#endif
