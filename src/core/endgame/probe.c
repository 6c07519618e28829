#include "core/endgame/probe.h"

#include "core/endgame/tables.h"

static CheckersVerdict look_up(const CheckersEndgames *endgames, const KernelBoard *board)
{
    Material material = material_of(board);
    const Packed *table = &endgames->tables[material_slot(&material)];
    if (!table->bytes)
        return CHECKERS_UNKNOWN;
    uint32_t index = index_of(&endgames->numbering, board, &material);
    uint32_t block = 0;
    for (uint32_t span = table->block_count; span > 1; span -= span / 2)
        block += packed_start(table, block + span / 2) <= index ? span / 2 : 0;
    uint8_t buffer[PACKED_BLOCK_SIZE];
    const uint8_t *runs = checkers_packed_fetch(table, block, buffer);
    index -= packed_start(table, block);
    for (int i = 0; runs && i < PACKED_BLOCK_SIZE; index -= endgames->lengths.of[runs[i++]])
        if (index < endgames->lengths.of[runs[i]])
            return packed_run_verdict(runs[i]);
    return CHECKERS_UNKNOWN; /* the file has changed since it was checked */
}

CheckersVerdict checkers_probe_board(const void *endgames, const KernelBoard *board)
{
    const Kernel *kernel = ((const CheckersEndgames *)endgames)->numbering.kernel;
    return checkers_packed_is_stored(kernel, board)
               ? look_up(endgames, board)
               : checkers_verdict_by_moves(kernel, board, checkers_probe_board, endgames);
}

CheckersVerdict checkers_endgames_probe(const CheckersEndgames *endgames,
                                        const DraughtsPosition *position)
{
    const Kernel *kernel = endgames ? endgames->numbering.kernel : NULL;
    if (position->variant != (kernel ? kernel->variant : DRAUGHTS_ENGLISH))
        return CHECKERS_UNKNOWN;
    if (!draughts_can_move(position))
        return CHECKERS_LOST;
    if (!position->pieces[checkers_opponent(position->turn)])
        return CHECKERS_WON;
    if (!kernel || draughts_count(position->pieces[0] | position->pieces[1]) > endgames->pieces)
        return CHECKERS_UNKNOWN;
    KernelBoard board = kernel->board_of(position);
    return checkers_probe_board(endgames, &board);
}

const char *checkers_verdict_name(CheckersVerdict verdict)
{
    static const char *const NAMES[] = {"unknown", "loss", "draw", "win"};
    return NAMES[(unsigned)verdict <= CHECKERS_WON ? verdict : CHECKERS_UNKNOWN];
}
