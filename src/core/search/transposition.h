/* The transposition table. An entry is one atomic word, so threads share it without locks. */
#ifndef CORE_SEARCH_TRANSPOSITION_H
#define CORE_SEARCH_TRANSPOSITION_H

#include "core/kernels/english.h"

#include <stdatomic.h>
#include <stddef.h>
#include <string.h>

enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };
enum {
    TABLE_WAYS = 4,
    TABLE_AGES = 8,
    TABLE_NO_MOVE = 31,
    TABLE_NO_JUDGEMENT = 0,
    TABLE_JUDGEMENT_ZERO = 4096
};
enum { TABLE_CHECK_MASK = (1 << 19) - 1 };

typedef struct {
    signed score : 16;
    unsigned judgement : 13; /* above TABLE_JUDGEMENT_ZERO */
    unsigned age : 3;
    unsigned check : 19;
    unsigned depth : 6;
    unsigned bound : 2;
    unsigned move : 5; /* its place in the generator's list, so a false match is still legal */
} TableEntry;

typedef struct {
    _Atomic uint64_t words[TABLE_WAYS];
} TableBucket;

typedef struct {
    TableBucket *buckets;
    uint32_t count;
    unsigned age;
} Table;

bool checkers_table_create(Table *table, int mebibytes);
void checkers_table_clear(Table *table);
void checkers_table_destroy(Table *table);

HOT TableBucket *table_bucket(const Table *table, uint64_t key)
{
    return &table->buckets[(key >> 32) * table->count >> 32];
}

HOT TableEntry table_load(_Atomic uint64_t *place)
{
    uint64_t word = atomic_load_explicit(place, memory_order_relaxed);
    TableEntry entry;
    memcpy(&entry, &word, sizeof entry);
    return entry;
}

/* Finds the entry for `key`, or an empty one, and returns the place to store its successor. */
HOT _Atomic uint64_t *table_find(const Table *table, uint64_t key, TableEntry *found)
{
    TableBucket *bucket = table_bucket(table, key);
    unsigned check = key & TABLE_CHECK_MASK;
    int weakest = 0;
    int least_worth = INT16_MAX;
    for (int way = 0; way < TABLE_WAYS; way++) {
        *found = table_load(&bucket->words[way]);
        if (found->check == check && found->bound != BOUND_NONE)
            return &bucket->words[way];
        int stale = (int)((table->age - found->age) % TABLE_AGES);
        int worth = found->bound == BOUND_NONE ? INT16_MIN : found->depth - 4 * stale;
        weakest = worth < least_worth ? way : weakest;
        least_worth = worth < least_worth ? worth : least_worth;
    }
    *found = (TableEntry){
        .judgement = TABLE_NO_JUDGEMENT, .check = check & TABLE_CHECK_MASK, .move = TABLE_NO_MOVE};
    return &bucket->words[weakest];
}

HOT void table_store(_Atomic uint64_t *place, TableEntry entry)
{
    uint64_t word;
    memcpy(&word, &entry, sizeof word);
    atomic_store_explicit(place, word, memory_order_relaxed);
}

#endif
