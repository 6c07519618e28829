#define KERNEL_VARIANT DRAUGHTS_BRAZILIAN
#define KERNEL_BOARD 32
#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_brazilian_family)(void)
{
    return &FAMILY;
}
