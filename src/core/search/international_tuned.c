/* The search for the 10x10 board. */
#define KERNEL_BOARD 50
#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_international_family)(void)
{
    return &FAMILY;
}
