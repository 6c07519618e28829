/* Telling positions of one game apart by a number, to see them repeat. */
#ifndef CORE_LEVELS_POSITION_KEY_H
#define CORE_LEVELS_POSITION_KEY_H

#include "core/kernels/english.h"

/* Master reads these keys, so they are its kernels' own. */
static inline uint64_t position_key(const DraughtsPosition *position)
{
    if (position->variant != DRAUGHTS_ENGLISH)
        return kernel_position_key(position);
    KernelBoard board = kernel_board_of(position);
    return kernel_key(&board);
}

#endif
