/* Holding a solved slice to the rule set's endings, such as five moves for two kings against one.
 *
 * Such a count goes on past a man's move, and some past a capture. So for each win and loss it is
 * worked out how many plies each count still runs, and one that cannot fit is made a draw. */
#ifndef TRAINING_ENDGAME_ENDINGS_H
#define TRAINING_ENDGAME_ENDINGS_H

#include "core/endgame/solver.h"
#include "training/endgame/unpacked.h"

/* A number of plies for each of the rule set's endings, and then for the count without progress. */
typedef uint8_t Plies __attribute__((vector_size(8)));

/* For each position, what a move into it adds to the counts that are running. A table that is
 * missing has only zeros. */
typedef struct {
    Plies *tables[MATERIAL_SLOTS];
    bool outlasts_material[MATERIAL_SLOTS]; /* a count in it may go on from another table */
} EndingCosts;

/* After the slice is solved, and before its values are stored. Logs the cause of a failure. */
bool endings_apply(EndingCosts *costs, const UnpackedTables *unpacked, Solver *solver);

/* After a table's last slice. */
void endings_finish_table(EndingCosts *costs, const Material *material);

void endings_free(EndingCosts *costs);

#endif
