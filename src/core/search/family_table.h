/* The search as it is compiled for each family of boards. */
#ifndef CORE_SEARCH_FAMILY_TABLE_H
#define CORE_SEARCH_FAMILY_TABLE_H

#include "core/search/searcher.h"

typedef struct {
    SearchFunction *iterative_deepening;
    size_t history_size;

    /* The kernel, for the work round a search. `moves` has room for KERNEL_MOST_MOVES. */
    int (*list_moves)(const DraughtsPosition *position, KernelMove *moves);
    KernelMove (*move_of)(const DraughtsPosition *position, const DraughtsMove *move);
    DraughtsPosition (*after)(const DraughtsPosition *position, const KernelMove *move);
    MoverView (*view)(const DraughtsPosition *position);
    int (*evaluate)(Evaluator *evaluator, const DraughtsPosition *position);
} SearchFamily;

typedef const SearchFamily *FamilyGetter(void);
FamilyGetter draughts_english_family_plain, draughts_english_family_avx2;
FamilyGetter draughts_diagonal_family_plain, draughts_diagonal_family_avx2;
FamilyGetter draughts_international_family_plain, draughts_international_family_avx2;
FamilyGetter draughts_orthogonal_family_plain, draughts_orthogonal_family_avx2;

#endif
