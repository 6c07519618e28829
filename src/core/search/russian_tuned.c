#define KERNEL_VARIANT DRAUGHTS_RUSSIAN
#define KERNEL_BOARD 32
#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_russian_family)(void)
{
    return &FAMILY;
}
