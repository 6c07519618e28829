/* checkers/pdn.h, as English draughts by the general reader and writer. */
#include "draughts/pdn.h"

#include "base/error.h"
#include "core/english/general.h"

#include <stdlib.h>

static int moves_in(const CheckersPdnNote *note)
{
    return note->variation_length > 0 ? note->variation_length : 0;
}

/* One block, to be freed: the notes, and after them the moves of their variations. */
static DraughtsPdnNote *general_notes(const CheckersPdnNote *notes, int count)
{
    size_t move_count = 0;
    for (int i = 0; i < count; i++)
        move_count += (size_t)moves_in(&notes[i]);
    DraughtsPdnNote *general =
        malloc((size_t)count * sizeof *general + move_count * sizeof(DraughtsMove));
    if (!general)
        return NULL;
    DraughtsMove *moves = (DraughtsMove *)(general + count);
    for (int i = 0; i < count; i++) {
        general[i] = (DraughtsPdnNote){notes[i].comment, moves, moves_in(&notes[i]), notes[i].nag};
        for (int ply = 0; ply < moves_in(&notes[i]); ply++)
            *moves++ = draughts_from_move(&notes[i].variation[ply]);
    }
    return general;
}

char *checkers_pdn_write(const CheckersGame *game, const CheckersPdnOptions *options,
                         CheckersError *error)
{
    if (!options)
        return draughts_pdn_write(draughts_from_game(game), NULL, error);
    int plies = options->compact ? 0 : checkers_game_plies(game);
    int count = options->note_count < plies ? options->note_count : plies;
    DraughtsPdnNote *notes = count > 0 ? general_notes(options->notes, count) : NULL;
    if (count > 0 && !notes) {
        checkers_fail(error, "out of memory");
        return NULL;
    }
    DraughtsPdnOptions general = {options->tags, options->tag_count, notes,
                                  count,         options->outcome,   options->compact};
    char *text = draughts_pdn_write(draughts_from_game(game), &general, error);
    free(notes);
    return text;
}

struct CheckersPdnReader {
    DraughtsPdnReader *general;
    CheckersPdnRecord record;
    CheckersGame *game;
    CheckersError error;
};

CheckersPdnReader *checkers_pdn_open(const char *text, size_t size, CheckersError *error)
{
    DraughtsPdnReader *general = draughts_pdn_open(text, size, DRAUGHTS_ENGLISH, error);
    if (!general)
        return NULL;
    CheckersPdnReader *reader = malloc(sizeof *reader);
    if (!reader) {
        draughts_pdn_close(general);
        checkers_fail(error, "out of memory");
        return NULL;
    }
    draughts_pdn_refuse_others(general);
    *reader = (CheckersPdnReader){.general = general};
    return reader;
}

void checkers_pdn_close(CheckersPdnReader *reader)
{
    if (!reader)
        return;
    draughts_pdn_close(reader->general);
    checkers_game_free(reader->game);
    free(reader);
}

const CheckersPdnRecord *checkers_pdn_next(CheckersPdnReader *reader)
{
    const DraughtsPdnRecord *read = draughts_pdn_next(reader->general);
    checkers_game_free(reader->game);
    reader->game = read && read->game ? checkers_from_game(read->game) : NULL;
    if (!read)
        return NULL;
    CheckersPdnRecord *record = &reader->record;
    *record = (CheckersPdnRecord){read->number, read->line,      reader->game, read->outcome,
                                  read->tags,   read->tag_count, read->error,  read->warning};
    if (read->game && !reader->game) {
        checkers_fail(&reader->error, "line %d: out of memory", read->line);
        record->error = reader->error.message;
        record->warning = NULL;
    }
    return record;
}

const char *checkers_pdn_tag(const CheckersPdnRecord *record, const char *name)
{
    return draughts_pdn_tag(
        &(DraughtsPdnRecord){.tags = record->tags, .tag_count = record->tag_count}, name);
}
