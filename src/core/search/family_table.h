/* The search as it is compiled for each rule set. */
#ifndef CORE_SEARCH_FAMILY_TABLE_H
#define CORE_SEARCH_FAMILY_TABLE_H

#include "core/kernels/table.h"
#include "core/search/searcher.h"

#include <stdlib.h>

/* What has been solved so far of one rule set's endings of flying kings against a lone one. A
 * zeroed one has not begun. Both arrays have a row for each placing of the hunters. */
typedef struct {
    Bitboard *caught; /* the lone king's squares on which the hunters, to move, are known to win */
    uint8_t *lost_in; /* for each square, with the lone king to move: the hunters' moves to a win */
    int solved;       /* the endings with up to so many hunters are done */
    int pass;         /* over the placings of one hunter more */
    int longest;      /* of the wins found with that many */
    DraughtsSquares next_hunters; /* in this pass; empty at its start */
} LoneKingTable;

static inline void lone_king_table_destroy(LoneKingTable *table)
{
    free(table->caught);
    free(table->lost_in);
    *table = (LoneKingTable){0};
}

typedef struct {
    SearchFunction *iterative_deepening;
    size_t history_size;

    const Kernel *kernel;

    /* The kernel on positions, for the work round a search. `moves` has room for KERNEL_MAX_MOVES.
     */
    int (*list_moves)(const DraughtsPosition *position, KernelMove *moves);
    KernelMove (*move_of)(const DraughtsPosition *position, const DraughtsMove *move);
    DraughtsPosition (*after)(const DraughtsPosition *position, const KernelMove *move);
    uint64_t (*count_lines)(const DraughtsPosition *position, int depth, bool merged);
    MoverView (*view)(const DraughtsPosition *position);
    int (*evaluate)(Evaluator *evaluator, const DraughtsPosition *position);

    /* In an ending of flying kings against a lone one, keeps the moves that win soonest or lose
     * latest, as far as it can solve on within the limits. Returns how many are left. English
     * draughts has none. */
    int (*filter_lone_king)(LoneKingTable *table, const CheckersRequest *request,
                            SolverLimits limits, KernelMove *moves, int count);
} SearchFamily;

/* Each is defined in NAME_tuned.c. */
#define FAMILY_LIST(ROW)                                                                           \
    ROW(ENGLISH, english)                                                                          \
    ROW(INTERNATIONAL, international)                                                              \
    ROW(BRAZILIAN, brazilian)                                                                      \
    ROW(RUSSIAN, russian)                                                                          \
    ROW(POOL, pool)                                                                                \
    ROW(ITALIAN, italian)                                                                          \
    ROW(SPANISH, spanish)                                                                          \
    ROW(TURKISH, turkish)

typedef const SearchFamily *FamilyGetter(void);
#define FAMILY_DECLARATION(VARIANT, name)                                                          \
    FamilyGetter draughts_##name##_family_plain, draughts_##name##_family_avx2;
FAMILY_LIST(FAMILY_DECLARATION)
#undef FAMILY_DECLARATION

/* `plain` keeps to the instructions that every processor has. */
const SearchFamily *draughts_family(DraughtsVariant variant, bool plain);

#endif
