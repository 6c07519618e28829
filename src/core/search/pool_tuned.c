#define KERNEL_VARIANT DRAUGHTS_POOL
#define KERNEL_BOARD 32
#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_pool_family)(void)
{
    return &FAMILY;
}
