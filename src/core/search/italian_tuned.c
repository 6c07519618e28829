#define KERNEL_VARIANT DRAUGHTS_ITALIAN
#define KERNEL_BOARD 32
#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_italian_family)(void)
{
    return &FAMILY;
}
