#include "storage/archive.h"

#include "storage/envelope.h"
#include "storage/game_text.h"

#include <stdlib.h>
#include <string.h>

#define KIND "played"
enum { VERSION = 1, LAST_DAY = 2932896 /* 31 December 9999 */ };

static char *format_game(const GameRecord *record)
{
    Envelope envelope;
    if (!envelope_begin(&envelope, KIND, VERSION))
        return NULL;
    const Pairing *pairing = &record->pairing;
    fprintf(envelope.out, "day %d\nopponent %s\nside %d\nrules %s\n",
            record->day > 0 && record->day <= LAST_DAY ? record->day : 0,
            pairing->computer ? checkers_level_name(pairing->level) : "two", (int)pairing->near,
            draughts_rules(draughts_game_position(record->game)->variant)->name);
    game_text_write(record->game, envelope.out);
    return envelope_finish(&envelope);
}

static bool read_heading(char **lines, ArchivedGame *stored)
{
    int side = 0;
    if (!envelope_read_numbers(envelope_field(lines, "day"), &stored->day, 1, LAST_DAY))
        return false;
    const char *opponent = envelope_field(lines, "opponent");
    if (!opponent || !envelope_read_numbers(envelope_field(lines, "side"), &side, 1, 1))
        return false;
    const char *rules = envelope_field(lines, "rules");
    stored->pairing =
        (Pairing){.computer = strcmp(opponent, "two") != 0, .near = (CheckersSide)side};
    return rules && draughts_variant_parse(rules, &stored->variant, NULL) &&
           (!stored->pairing.computer || checkers_level_parse(opponent, &stored->pairing.level));
}

/* Fills in all the rest from `stored->text`. */
static DraughtsGame *read_game(ArchivedGame *stored, const char **problem)
{
    char copy[ARCHIVE_LARGEST_GAME + 1];
    int version = VERSION;
    *problem = "a game is too long";
    if (snprintf(copy, sizeof copy, "%s", stored->text) > ARCHIVE_LARGEST_GAME)
        return NULL;
    char *lines = envelope_open(copy, KIND, &version, problem);
    DraughtsGame *game =
        lines && read_heading(&lines, stored) ? game_text_read(&lines, stored->variant) : NULL;
    if (game) {
        stored->outcome = draughts_game_result(game).outcome;
        stored->plies = draughts_game_plies(game);
    }
    return game;
}

/* Takes over the text, which is freed unless it holds a finished game. */
static bool describe(char *text, ArchivedGame *stored, const char **problem)
{
    *stored = (ArchivedGame){.text = text};
    *problem = "out of memory";
    DraughtsGame *game = text ? read_game(stored, problem) : NULL;
    bool finished = game && draughts_game_is_over(game);
    draughts_game_free(game);
    if (!finished)
        free(text);
    return finished;
}

DraughtsGame *archive_game(const ArchivedGame *stored)
{
    const char *problem = NULL;
    return read_game(&(ArchivedGame){.text = stored->text}, &problem);
}

bool archive_add(Archive *archive, const GameRecord *record)
{
    ArchivedGame added;
    const char *problem = NULL;
    if (!describe(format_game(record), &added, &problem))
        return false;
    for (int i = 0; i < archive->count; i++) {
        if (strcmp(archive->games[i].text, added.text) == 0) {
            free(added.text);
            return false;
        }
    }
    if (archive->count == ARCHIVE_MOST)
        free(archive->games[--archive->count].text);
    memmove(archive->games + 1, archive->games, (size_t)archive->count++ * sizeof added);
    archive->games[0] = added;
    return true;
}

void archive_clear(Archive *archive)
{
    while (archive->count)
        free(archive->games[--archive->count].text);
    archive->damaged = 0;
}

char *archive_format(const Archive *archive)
{
    size_t size = 1;
    for (int i = 0; i < archive->count; i++)
        size += strlen(archive->games[i].text);
    char *text = calloc(size, 1);
    char *end = text;
    for (int i = 0; text && i < archive->count; i++)
        end = stpcpy(end, archive->games[i].text);
    return text;
}

/* A game ends after its checksum or, if that line is damaged, where the next one begins. */
static size_t length_of_game(const char *text)
{
    static const char LAST_LINE[] = "\nchecksum ";
    const char *next = strstr(text + 1, "checkers-kiosk-" KIND);
    size_t length = next ? (size_t)(next - text) : strlen(text);
    const char *last = memmem(text, length, LAST_LINE, strlen(LAST_LINE));
    size_t whole = last ? (size_t)(last - text) + strlen("\nchecksum 00000000\n") : length;
    return whole < length ? whole : length;
}

bool archive_parse(const char *text, Archive *archive, const char **problem)
{
    archive_clear(archive);
    while (*text && archive->count < ARCHIVE_MOST && archive->damaged < ARCHIVE_MOST) {
        size_t length = length_of_game(text);
        bool sound = describe(strndup(text, length), &archive->games[archive->count], problem);
        archive->count += sound;
        archive->damaged += !sound;
        if (!sound && *problem == ENVELOPE_TOO_NEW) {
            archive_clear(archive);
            return false;
        }
        text += length;
    }
    return archive->count || !archive->damaged;
}

bool archive_write_pdn(const Archive *archive, const char *site, FILE *out)
{
    for (int i = archive->count - 1; i >= 0; i--) {
        const ArchivedGame *stored = &archive->games[i];
        DraughtsGame *game = archive_game(stored);
        char *text =
            game ? game_record_pdn(&(GameRecord){game, stored->pairing, stored->day}, site) : NULL;
        draughts_game_free(game);
        if (!text)
            return false;
        fprintf(out, "%s\n", text);
        free(text);
    }
    return true;
}
