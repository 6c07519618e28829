#define KERNEL_VARIANT DRAUGHTS_INTERNATIONAL
#define KERNEL_BOARD 50
#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_international_family)(void)
{
    return &FAMILY;
}
