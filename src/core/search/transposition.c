#include "core/search/transposition.h"

#include <sys/mman.h>

_Static_assert(sizeof(TtEntry) == sizeof(uint64_t), "an entry must fit one word");

enum { MOST_SCORES = 1 << 15, FEWEST_SCORES = 1 << 11, SMALL_TABLE = 1 << 20 /* bytes */ };

static size_t size_of(const TranspositionTable *table)
{
    return table->count * sizeof *table->buckets + table->score_count * sizeof *table->scores;
}

/* Mapped, not allocated, so that freeing it gives the memory back to the system for certain. */
bool checkers_tt_create(TranspositionTable *table, size_t bytes)
{
    *table = (TranspositionTable){.count = (uint32_t)(bytes / sizeof *table->buckets),
                                  .score_count = bytes < SMALL_TABLE ? FEWEST_SCORES : MOST_SCORES};
    void *memory =
        mmap(NULL, size_of(table), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return false;
#ifdef MADV_HUGEPAGE
    madvise(memory, size_of(table), MADV_HUGEPAGE);
#endif
    table->buckets = memory;
    table->scores = (_Atomic uint64_t *)(table->buckets + table->count);
    checkers_tt_clear(table); /* takes the page faults now, not on the clock */
    return true;
}

void checkers_tt_clear(TranspositionTable *table)
{
    memset(table->buckets, 0, size_of(table));
    table->age = 0;
}

void checkers_tt_destroy(TranspositionTable *table)
{
    if (table->buckets)
        munmap(table->buckets, size_of(table));
    table->buckets = NULL;
}
