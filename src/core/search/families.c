/* Choosing the search and the kernel that were compiled for a rule set. */
#include "base/cpu_dispatch.h"
#include "core/search/family_table.h"

#define FAMILY_CASE(VARIANT, name)                                                                 \
    case DRAUGHTS_##VARIANT:                                                                       \
        return (plain ? draughts_##name##_family_plain : TUNED_BEST(draughts_##name##_family))();

const SearchFamily *draughts_family(DraughtsVariant variant, bool plain)
{
    switch (variant) {
        FAMILY_LIST(FAMILY_CASE)
    default:
        return NULL;
    }
}

uint64_t draughts_perft(const DraughtsPosition *position, int depth, bool merged)
{
    return draughts_family(position->variant, false)->count_lines(position, depth, merged);
}
