/* The transposition table. An entry is one atomic word, so threads share it without locks. */
#ifndef CORE_SEARCH_TRANSPOSITION_H
#define CORE_SEARCH_TRANSPOSITION_H

#include "base/minmax.h"
#include "core/kernels/kernel.h"

#include <stdatomic.h>
#include <stddef.h>
#include <string.h>

enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };
enum { TT_WAYS = 4, TT_AGES = 8, TT_NO_EVAL = 0, TT_EVAL_ZERO = 4096 };
enum { TT_MOVE_BITS = KERNEL_IS_ENGLISH ? 5 : 6, TT_CHECK_BITS = 24 - TT_MOVE_BITS };
enum { TT_NO_MOVE = (1 << TT_MOVE_BITS) - 1, TT_CHECK_MASK = (1 << TT_CHECK_BITS) - 1 };

typedef struct {
    signed score : 16;
    unsigned static_eval : 13; /* above TT_EVAL_ZERO */
    unsigned age : 3;
    unsigned check : TT_CHECK_BITS;
    unsigned depth : 6;
    unsigned bound : 2;
    unsigned move : TT_MOVE_BITS; /* its place in the list, so a false match is still legal */
} TtEntry;

typedef struct {
    _Atomic uint64_t words[TT_WAYS];
} TtBucket;

typedef struct {
    TtBucket *buckets;
    uint32_t count;
    unsigned age;
    /* A cache of evaluations, small enough to stay near the processor. Each word is a key with the
     * score in place of its lowest 16 bits. */
    _Atomic uint64_t *scores;
    uint32_t score_count; /* a power of two */
} TranspositionTable;

bool checkers_tt_create(TranspositionTable *table, size_t bytes);
void checkers_tt_clear(TranspositionTable *table);
void checkers_tt_destroy(TranspositionTable *table);

HOT TtBucket *tt_bucket(const TranspositionTable *table, uint64_t key)
{
    return &table->buckets[(key >> 32) * table->count >> 32];
}

HOT TtEntry tt_load(_Atomic uint64_t *place)
{
    uint64_t word = atomic_load_explicit(place, memory_order_relaxed);
    TtEntry entry;
    memcpy(&entry, &word, sizeof entry);
    return entry;
}

/* Finds the entry for `key`, or an empty one, and returns the place to store its successor. */
HOT _Atomic uint64_t *tt_find(const TranspositionTable *table, uint64_t key, TtEntry *found)
{
    TtBucket *bucket = tt_bucket(table, key);
    unsigned check = key & TT_CHECK_MASK;
    int weakest = 0;
    int least_worth = INT16_MAX;
    for (int way = 0; way < TT_WAYS; way++) {
        *found = tt_load(&bucket->words[way]);
        if (found->check == check && found->bound != BOUND_NONE)
            return &bucket->words[way];
        int stale = (int)((table->age - found->age) % TT_AGES);
        int worth = found->bound == BOUND_NONE ? INT16_MIN : found->depth - 4 * stale;
        weakest = worth < least_worth ? way : weakest;
        least_worth = min_int(worth, least_worth);
    }
    *found =
        (TtEntry){.static_eval = TT_NO_EVAL, .check = check & TT_CHECK_MASK, .move = TT_NO_MOVE};
    return &bucket->words[weakest];
}

HOT void tt_store(_Atomic uint64_t *place, TtEntry entry)
{
    uint64_t word;
    memcpy(&word, &entry, sizeof word);
    atomic_store_explicit(place, word, memory_order_relaxed);
}

#endif
