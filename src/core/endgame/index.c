#include "core/endgame/index.h"

#include <stdlib.h>

#define FACTOR(n, k, i) ((i) < (k) ? (n) - (i) : 1)
#define FALLING(n, k)                                                                              \
    (FACTOR(n, k, 0) * FACTOR(n, k, 1) * FACTOR(n, k, 2) * FACTOR(n, k, 3) * FACTOR(n, k, 4))
#define ONE(n, k) (uint32_t)(FALLING(n, k) / FALLING(k, k))
#define FOUR(n, k) ONE(n, k), ONE((n) + 1, k), ONE((n) + 2, k), ONE((n) + 3, k)
#define EIGHT(n, k) FOUR(n, k), FOUR((n) + 4, k)
#define BY_SQUARE(k) EIGHT(0, k), EIGHT(8, k), EIGHT(16, k), EIGHT(24, k), ONE(32, k)
#define BY_BIT(k) EIGHT(0, k), 0, EIGHT(8, k), 0, EIGHT(16, k), 0, EIGHT(24, k)

const uint32_t CHECKERS_CHOOSE[SIDE_MAX + 1][ENGLISH_SQUARES + 1] = {
    {BY_SQUARE(0)}, {BY_SQUARE(1)}, {BY_SQUARE(2)}, {BY_SQUARE(3)}, {BY_SQUARE(4)}, {BY_SQUARE(5)}};
const uint32_t CHECKERS_CHOOSE_AT_BIT[SIDE_MAX + 1][KERNEL_BITS] = {
    {BY_BIT(0)}, {BY_BIT(1)}, {BY_BIT(2)}, {BY_BIT(3)}, {BY_BIT(4)}, {BY_BIT(5)}};

/* The next larger number with as many bits set. */
static uint64_t next_set(uint64_t set)
{
    uint64_t carried = set + (set & -set);
    return set ? carried | (set ^ carried) >> (2 + __builtin_ctzll(set)) : 0;
}

RankedSets checkers_ranked_sets(int size, int squares, CheckersSide side)
{
    RankedSets ranked = {.count = CHECKERS_CHOOSE[size][squares]};
    ranked.sets = malloc(ranked.count * sizeof *ranked.sets);
    uint64_t set = (1U << size) - 1;
    for (uint32_t i = 0; ranked.sets && i < ranked.count; i++, set = next_set(set)) {
        Bitboard bits =
            kernel_add_gaps((EnglishSquares)(side == CHECKERS_RED ? set : set << (32 - squares)));
        ranked.sets[index_rank(bits, side)] = bits;
    }
    return ranked;
}
