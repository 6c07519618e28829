/* The search for the rows and columns of 8x8. */
#define KERNEL_BOARD 64
#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_orthogonal_family)(void)
{
    return &FAMILY;
}
