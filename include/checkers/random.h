/* Seeded random numbers that are the same on every machine. Not for secrets. */
#ifndef CHECKERS_RANDOM_H
#define CHECKERS_RANDOM_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Any value is a good seed: `CheckersRandom random = {seed};` */
typedef struct {
    uint64_t state;
} CheckersRandom;

uint64_t checkers_random_next(CheckersRandom *random);

/* Uniform from 0 to `bound` - 1; `bound` is positive. */
int checkers_random_below(CheckersRandom *random, int bound);

#ifdef __cplusplus
}
#endif

#endif
