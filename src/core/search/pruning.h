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

/* By how many plies a move is first searched less deeply, when `tried` have gone before it and the
 * position looks `shortfall` worse than what is in hand. */
HOT int late_move_reduction(int depth, int tried, int history, int shortfall, bool is_pv,
                            bool offers_capture)
{
    enum { PLY = 256 };
    if (depth < 2)
        return 0;
    int parts = 220 + scaled_log2(depth) * scaled_log2(tried + 1) * 58 / PLY - history / 160 +
                2 * clamp_int(shortfall, -100, 400) - (is_pv ? 100 : 0) +
                (offers_capture ? 260 : 0);
    return max_int(0, min_int(parts / PLY, depth - 1));
}

/* Whether a position that looks `surplus` better than `beta` need not be searched. */
HOT bool passes_futility_margin(int depth, int surplus, int beta, bool threatened)
{
    return depth <= 8 && surplus >= 36 + 28 * depth + abs(beta) * 14 / 64 + (threatened ? 50 : 0);
}

#endif
