/* The search as it is compiled for each family of boards. */
#ifndef CORE_SEARCH_FAMILY_TABLE_H
#define CORE_SEARCH_FAMILY_TABLE_H

#include "core/search/lone_king_table.h"
#include "core/search/searcher.h"

/* Each is 0 for none. A step takes about half as long as a node. */
typedef struct {
    int64_t deadline;
    uint64_t steps;
} SolverLimits;

typedef struct {
    SearchFunction *iterative_deepening;
    size_t history_size;

    /* The kernel, for the work round a search. `moves` has room for KERNEL_MOST_MOVES. */
    int (*list_moves)(const DraughtsPosition *position, KernelMove *moves);
    KernelMove (*move_of)(const DraughtsPosition *position, const DraughtsMove *move);
    DraughtsPosition (*after)(const DraughtsPosition *position, const KernelMove *move);
    MoverView (*view)(const DraughtsPosition *position);
    int (*evaluate)(Evaluator *evaluator, const DraughtsPosition *position);

    /* In an ending of flying kings against a lone one, keeps the moves that win soonest or lose
     * latest, as far as it can solve on within the limits. Returns how many are left. The English
     * family has none. */
    int (*filter_lone_king)(LoneKingTable *table, const CheckersRequest *request,
                            SolverLimits limits, KernelMove *moves, int count);
} SearchFamily;

typedef const SearchFamily *FamilyGetter(void);
FamilyGetter draughts_english_family_plain, draughts_english_family_avx2;
FamilyGetter draughts_diagonal_family_plain, draughts_diagonal_family_avx2;
FamilyGetter draughts_international_family_plain, draughts_international_family_avx2;
FamilyGetter draughts_orthogonal_family_plain, draughts_orthogonal_family_avx2;

#endif
