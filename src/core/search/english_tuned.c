#include "core/search/family_template.h"

const SearchFamily *TUNED(draughts_english_family)(void)
{
    return &FAMILY;
}
