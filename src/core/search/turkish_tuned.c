#define KERNEL_VARIANT DRAUGHTS_TURKISH
#define KERNEL_BOARD 64
#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_turkish_family)(void)
{
    return &FAMILY;
}
