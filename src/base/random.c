#include "checkers/random.h"

/* The SplitMix64 generator of Steele, Lea and Flood. */
uint64_t checkers_random_next(CheckersRandom *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

int checkers_random_below(CheckersRandom *random, int bound)
{
    /* With 64 bits to divide, the remainder's bias is under one part in 2^32. */
    return (int)(checkers_random_next(random) % (uint64_t)bound);
}
