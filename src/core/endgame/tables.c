#include "core/endgame/tables.h"

#include "base/minmax.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_IN_MEMORY = 384 << 10 /* bytes of a file; all the English ones of five pieces fit */ };

typedef struct {
    CheckersReport *report;
    void *context;
    const CheckersStopFlag *stop;
    int missing, total;
} Loading;

static void open_table(CheckersEndgames *endgames, const char *folder, const Material *material,
                       Loading *loading)
{
    PackedPath path = checkers_packed_path(folder, endgames->numbering.kernel->variant, material);
    CheckersError error;
    loading->total++;
    if (checkers_packed_open(&endgames->tables[material_slot(material)], path.text,
                             &endgames->numbering, material, MAX_IN_MEMORY, &error)) {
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
    /* Only English files come with every build, so elsewhere having none is no fault. */
    bool expected = endgames->pieces || endgames->numbering.kernel->variant == DRAUGHTS_ENGLISH;
    if (loading.missing && loading.report && expected) {
        char message[PATH_MAX + 128];
        snprintf(message, sizeof message,
                 "doing without %d of the %d endgame files for %d pieces: they are not in %s",
                 loading.missing, loading.total, pieces, folder);
        loading.report(loading.context, message);
    }
    return true;
}

CheckersEndgames *checkers_tables_open(const Kernel *kernel, const char *folder, int most_pieces,
                                       CheckersReport *report, void *context,
                                       const CheckersStopFlag *stop)
{
    CheckersEndgames *endgames = folder ? calloc(1, sizeof *endgames) : NULL;
    if (!endgames)
        return NULL;
    checkers_numbering_init(&endgames->numbering, kernel);
    endgames->lengths = checkers_run_lengths();
    Loading loading = {.report = report, .context = context, .stop = stop};
    most_pieces = min_int(most_pieces, draughts_endgame_pieces(kernel->variant));
    for (int pieces = 2; pieces <= most_pieces; pieces++) {
        if (!open_tables(endgames, folder, pieces, loading)) {
            checkers_endgames_close(endgames);
            return NULL;
        }
    }
    return endgames;
}

void checkers_endgames_close(CheckersEndgames *endgames)
{
    for (int slot = 0; endgames && slot < MATERIAL_SLOTS; slot++)
        if (endgames->tables[slot].bytes)
            checkers_packed_close(&endgames->tables[slot]);
    free(endgames);
}

int checkers_endgames_pieces(const CheckersEndgames *endgames)
{
    return endgames ? endgames->pieces : 0;
}
