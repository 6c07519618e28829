/* Reading a good game's moves again, for their comments and variations. */
#ifndef CORE_PDN_ANNOTATIONS_H
#define CORE_PDN_ANNOTATIONS_H

#include "core/pdn/notation.h"
#include "draughts/tree.h"

/* The tree holds just the main line, which runs from the lexer's token to the one at `end`. */
void draughts_pdn_annotate(DraughtsTree *tree, PdnLexer lexer, const char *end, PdnBoard board);

#endif
