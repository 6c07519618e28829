/* Finding a rule set's family. */
#ifndef CORE_SEARCH_FAMILY_H
#define CORE_SEARCH_FAMILY_H

#include "core/search/family_table.h"

/* `plain` keeps to the instructions that every processor has. */
const SearchFamily *draughts_family(DraughtsVariant variant, bool plain);

/* The legal move that a kernel's move stands for. */
DraughtsMove draughts_move_with_path(const DraughtsPosition *position, const KernelMove *move);

#endif
