/* What one thread's search has learned, and keeps from move to move. */
#ifndef CORE_SEARCH_HISTORY_H
#define CORE_SEARCH_HISTORY_H

#include "base/minmax.h"
#include "core/kernels/kernel.h"

#include <stdlib.h>

/* A move is indexed by its side, a square and its direction. Where kings may fly, the square that
 * they land on says more than the one that they leave. */
enum { HISTORY_MOVES = 2 * KERNEL_BITS * 4, HISTORY_MAX = 16384 };
enum { CORRECTION_BANDS = 3, CORRECTION_BITS = 12 };

typedef struct {
    int16_t main[2][HISTORY_MOVES]; /* of men, and of kings */
    int16_t continuation[HISTORY_MOVES][HISTORY_MOVES];
    int16_t corrections[2][CORRECTION_BANDS][1 << CORRECTION_BITS];
} History;

/* The nearer its limit a count is, the less it moves towards it. */
HOT void history_apply_gravity(int16_t *count, int bonus)
{
    *count = (int16_t)(*count + bonus - *count * abs(bonus) / HISTORY_MAX);
}

#endif
