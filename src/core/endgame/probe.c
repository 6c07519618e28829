#include "core/endgame/probe.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_IN_MEMORY = 384 << 10 /* bytes of a file; all those of five pieces fit */ };

typedef struct {
    CheckersReport *report;
    void *context;
    const CheckersStopFlag *stop;
    int missing, total;
} Loading;

static void open_table(CheckersEndgames *endgames, const char *folder, const Material *material,
                       Loading *loading)
{
    PackedPath path = checkers_packed_path(folder, material);
    CheckersError error;
    loading->total++;
    if (checkers_packed_open(&endgames->tables[material_slot(material)], path.text, material,
                             MAX_IN_MEMORY, &error)) {
        endgames->pieces = material_pieces(material);
    } else if (errno == ENOENT) {
        loading->missing++;
    } else if (loading->report) {
        char message[sizeof path + sizeof error + 32];
        snprintf(message, sizeof message, "doing without %s: %s", path.text, error.message);
        loading->report(loading->context, message);
    }
}

/* False if it was stopped. */
static bool open_tables(CheckersEndgames *endgames, const char *folder, int pieces, Loading loading)
{
    for (Material material = {0}; material_next(&material, pieces, pieces);) {
        if (loading.stop && atomic_load(loading.stop))
            return false;
        open_table(endgames, folder, &material, &loading);
    }
    if (loading.missing && loading.report) {
        char message[PATH_MAX + 128];
        snprintf(message, sizeof message,
                 "doing without %d of the %d endgame files for %d pieces: they are not in %s",
                 loading.missing, loading.total, pieces, folder);
        loading.report(loading.context, message);
    }
    return true;
}

CheckersEndgames *checkers_endgames_open_stoppable(const char *folder, int most_pieces,
                                                   CheckersReport *report, void *context,
                                                   const CheckersStopFlag *stop)
{
    CheckersEndgames *endgames = folder ? calloc(1, sizeof *endgames) : NULL;
    if (!endgames)
        return NULL;
    endgames->lengths = checkers_run_lengths();
    Loading loading = {.report = report, .context = context, .stop = stop};
    for (int pieces = 2; pieces <= most_pieces && pieces <= CHECKERS_ENDGAME_PIECES; pieces++) {
        if (!open_tables(endgames, folder, pieces, loading)) {
            checkers_endgames_close(endgames);
            return NULL;
        }
    }
    return endgames;
}

CheckersEndgames *checkers_endgames_open(const char *folder, int most_pieces,
                                         CheckersReport *report, void *context)
{
    return checkers_endgames_open_stoppable(folder, most_pieces, report, context, NULL);
}

void checkers_endgames_close(CheckersEndgames *endgames)
{
    for (int slot = 0; endgames && slot < MATERIAL_SLOTS; slot++)
        checkers_packed_close(&endgames->tables[slot]);
    free(endgames);
}

int checkers_endgames_pieces(const CheckersEndgames *endgames)
{
    return endgames ? endgames->pieces : 0;
}

static CheckersVerdict look_up(const CheckersEndgames *endgames, const KernelBoard *board)
{
    Material material = material_of(board);
    const Packed *table = &endgames->tables[material_slot(&material)];
    if (!table->bytes)
        return CHECKERS_UNKNOWN;
    uint32_t index = index_of(board, &material);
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
    if (packed_is_stored(board))
        return look_up(endgames, board);
    KernelMove moves[ENGLISH_MAX_MOVES];
    return verdict_of_best(board, moves, kernel_moves(board, moves), checkers_probe_board,
                           endgames);
}

CheckersVerdict checkers_endgames_probe(const CheckersEndgames *endgames,
                                        const DraughtsPosition *position)
{
    if (position->variant != DRAUGHTS_ENGLISH)
        return CHECKERS_UNKNOWN;
    KernelBoard board = kernel_board_of(position);
    if (!draughts_can_move(position))
        return CHECKERS_LOST;
    if (!board.other)
        return CHECKERS_WON;
    if (kernel_pieces(&board) > checkers_endgames_pieces(endgames))
        return CHECKERS_UNKNOWN;
    return checkers_probe_board(endgames, &board);
}

const char *checkers_verdict_name(CheckersVerdict verdict)
{
    static const char *const NAMES[] = {"unknown", "loss", "draw", "win"};
    return NAMES[(unsigned)verdict <= CHECKERS_WON ? verdict : CHECKERS_UNKNOWN];
}
