/* Correction history: how far searches have differed from the evaluation, where the pieces stood as
 * they do now in a part of the board. */
#ifndef CORE_SEARCH_CORRECTION_H
#define CORE_SEARCH_CORRECTION_H

#include "core/search/history.h"

enum { MOST_CORRECTION_A_BAND = 54 /* in the network's units */ };

/* Each band is half of the board, and overlaps the next by half. */
HOT int16_t *correction_count(History *history, const KernelBoard *board, int band)
{
    enum { HALF = KERNEL_BITS / 2 };
    Bitboard squares = (kernel_bit(HALF) - 1) << band * HALF / 2;
    uint64_t key = (board->own & squares) * 0x9E3779B97F4A7C15U +
                   (board->other & squares) * 0xBF58476D1CE4E5B9U;
    return &history->corrections[board->turn][band][key >> (64 - CORRECTION_BITS)];
}

HOT int correction_of(History *history, const KernelBoard *board)
{
    int sum = 0;
    FOR_UNROLLED (band, CORRECTION_BANDS)
        sum += *correction_count(history, board, (int)band);
    return sum * MOST_CORRECTION_A_BAND / HISTORY_MAX;
}

/* `error` is the search's score less the corrected evaluation. */
HOT void correction_update(History *history, const KernelBoard *board, int error, int depth)
{
    int bonus = clamp_int(error * (depth + 1) * 9 / 4, -HISTORY_MAX / 4, HISTORY_MAX / 4);
    FOR_UNROLLED (band, CORRECTION_BANDS)
        history_apply_gravity(correction_count(history, board, (int)band), bonus);
}

#endif
