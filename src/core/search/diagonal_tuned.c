/* The search for the other rule sets on the diagonals of 8x8. */
#define KERNEL_BOARD 32
#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_diagonal_family)(void)
{
    return &FAMILY;
}
