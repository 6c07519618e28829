/* All the tables unpacked in memory, at two bits a position, for building and checking. */
#ifndef TRAINING_ENDGAME_UNPACKED_H
#define TRAINING_ENDGAME_UNPACKED_H

#include "core/endgame/packed.h"
#include "training/progress.h"

/* A position whose place holds CHECKERS_UNKNOWN is worked out from its moves. */
typedef struct {
    Numbering numbering;
    uint8_t *tables[MATERIAL_SLOTS];
} UnpackedTables;

HOT CheckersVerdict unpacked_get(const uint8_t *table, uint32_t index)
{
    return (CheckersVerdict)(table[index / 4] >> index % 4 * 2 & 3);
}

/* Each place is set once. */
HOT void unpacked_set(uint8_t *table, uint32_t index, CheckersVerdict verdict)
{
    table[index / 4] |= (uint8_t)(verdict << index % 4 * 2);
}

/* With no table yet. */
void unpacked_init(UnpackedTables *unpacked, DraughtsVariant variant);

/* Like the next, it logs the cause of a failure. */
bool unpacked_add(UnpackedTables *unpacked, const Material *material);
bool unpacked_load(UnpackedTables *unpacked, const Material *material, const Packed *packed);
void unpacked_free(UnpackedTables *unpacked);

/* The indices in all the tables of up to `pieces`. */
uint64_t unpacked_size(const Numbering *numbering, int pieces);

/* A VerdictSource, whose context is the UnpackedTables. */
CheckersVerdict unpacked_verdict(const void *context, const KernelBoard *board);

/* Calls `visit` for each position of a table, in the order of their indices. */
typedef void PositionVisitor(void *context, const KernelBoard *board, uint32_t index);
bool unpacked_visit(const Numbering *numbering, const Material *material, PositionVisitor *visit,
                    void *context);

/* Does `job` for each table of up to `pieces`, on several threads, so that a table's turn comes
 * after every table that a capture or a crowning can lead to. It stops at a failure. */
typedef bool TableJob(void *context, const Material *material);
bool unpacked_for_each_table(const Numbering *numbering, int pieces, int threads, TableJob *job,
                             void *context);

#endif
