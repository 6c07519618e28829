/* The games of a PDN text as a list to browse. One is read in full only when it is opened. */
#ifndef STORAGE_CATALOGUE_H
#define STORAGE_CATALOGUE_H

#include "draughts/pdn.h"

enum { CATALOGUE_MOST = 5000 };

typedef struct {
    size_t offset;
    int number; /* in the text, from 1 */
    DraughtsVariant variant;
    CheckersOutcome outcome;
    char *players;  /* the first mover, a dash and the other; or empty */
    char *occasion; /* the event, the place and the year, as far as they are given */
} CatalogueEntry;

/* Start with `{0}`. */
typedef struct {
    char *text;
    CatalogueEntry *entries;
    int count, capacity;
} Catalogue;

/* For a good game of `text`, which is the same each time and is copied. Past CATALOGUE_MOST, or if
 * memory is out, it is not listed. */
void catalogue_add(Catalogue *catalogue, const char *text, const DraughtsPdnRecord *record);
void catalogue_free(Catalogue *catalogue);

/* As draughts_pdn_tree. */
bool catalogue_tree(const Catalogue *catalogue, int index, DraughtsTree *tree);

#endif
