/* What has been solved so far of one rule set's endings of flying kings against a lone one. */
#ifndef CORE_SEARCH_LONE_KING_TABLE_H
#define CORE_SEARCH_LONE_KING_TABLE_H

#include "core/kernels/board.h"

#include <stdlib.h>

/* A zeroed one has not begun. Both arrays have a row for each placing of the hunters. */
typedef struct {
    Bitboard *caught; /* the lone king's squares on which the hunters, to move, are known to win */
    uint8_t *lost_in; /* for each square, with the lone king to move: the hunters' moves to a win */
    int solved;       /* the endings with up to so many hunters are done */
    int pass;         /* over the placings of one hunter more */
    int longest;      /* of the wins found with that many */
    DraughtsSquares next_hunters; /* in this pass; empty at its start */
} LoneKingTable;

static inline void lone_king_table_destroy(LoneKingTable *table)
{
    free(table->caught);
    free(table->lost_in);
    *table = (LoneKingTable){0};
}

#endif
