/* Telling positions of one game apart by a number, to see them repeat. */
#ifndef CORE_LEVELS_POSITION_KEY_H
#define CORE_LEVELS_POSITION_KEY_H

#include "checkers/random.h"
#include "core/kernels/english.h"
#include "draughts/english.h"

/* Master reads the English keys, so those are its own. */
static inline uint64_t position_key(const DraughtsPosition *position)
{
    if (position->variant == DRAUGHTS_ENGLISH) {
        CheckersPosition english = checkers_from_position(position);
        KernelBoard board = kernel_board(&english);
        return kernel_key(&board);
    }
    const uint64_t parts[] = {position->pieces[0], position->pieces[1], position->kings};
    uint64_t key = position->turn;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        key = checkers_random_next(&(CheckersRandom){key}) ^ parts[i];
    return key;
}

#endif
