#define KERNEL_VARIANT DRAUGHTS_SPANISH
#define KERNEL_BOARD 32
#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_spanish_family)(void)
{
    return &FAMILY;
}
