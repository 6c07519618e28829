/* Going through the games of a file, and `checkers pdn`, which only lists them. */
#include "apps/cli/pdn_file.h"

#include "apps/cli/commands.h"
#include "base/minmax.h"
#include "draughts/notation.h"
#include "platform/files/text_file.h"
#include "platform/posix/flags.h"
#include "platform/posix/log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 32 << 20 };

/* Names the rule sets that read more of the games. A few moves may suit several. */
static void suggest_variant(const PdnFile *file, const char *text)
{
    int good[DRAUGHTS_VARIANTS];
    int most = 0;
    for (DraughtsVariant variant = 0; variant < DRAUGHTS_VARIANTS; variant++) {
        good[variant] = draughts_pdn_count_good(text, strlen(text), variant);
        most = max_int(most, good[variant]);
    }
    if (most && most == good[file->variant])
        return;
    char advice[CHECKERS_ERROR_SIZE] = "if they follow other rules, name them with --variant";
    size_t length = 0;
    for (DraughtsVariant variant = 0; most && variant < DRAUGHTS_VARIANTS; variant++)
        if (good[variant] == most)
            length += (size_t)snprintf(advice + length, sizeof advice - length, "%s --variant %s",
                                       length ? " or" : "try", draughts_rules(variant)->name);
    log_note("%s: games with no GameType tag were read as %s; %s", file->path,
             draughts_rules(file->variant)->title, advice);
}

static bool visit_games(const PdnFile *file, const char *text, PdnVisitor *visit, void *context)
{
    CheckersError error;
    DraughtsPdnReader *reader = draughts_pdn_open(text, strlen(text), file->variant, &error);
    if (!reader)
        return log_failure("cannot read %s: %s", file->path, error.message);
    int games = 0;
    int bad = 0;
    bool rules_in_doubt = false;
    for (const DraughtsPdnRecord *record; (record = draughts_pdn_next(reader)); games++) {
        if (record->warning)
            log_note("%s: game %d: %s", file->path, record->number, record->warning);
        bad += !visit(context, record);
        rules_in_doubt |= record->error && !record->has_game_type;
    }
    draughts_pdn_close(reader);
    if (rules_in_doubt)
        suggest_variant(file, text);
    if (!games)
        return log_failure("there is no game in %s", file->path);
    return !bad || log_failure("%s: bad games: %d of %d", file->path, bad, games);
}

bool pdn_file_visit(const PdnFile *file, PdnVisitor *visit, void *context)
{
    TextFile read = text_file_read(file->path, MAX_FILE_BYTES);
    bool all_done = read.text ? visit_games(file, read.text, visit, context)
                              : log_failure("cannot read %s: %s", file->path, read.problem);
    free(read.text);
    return all_done;
}

static bool print_game(void *context, const DraughtsPdnRecord *record)
{
    (void)context;
    if (record->game)
        printf("%d\t%d\t%s\n", record->number, draughts_game_plies(record->game),
               draughts_fen(draughts_game_position(record->game)).text);
    else
        printf("%d\terror\t%s\n", record->number, record->error);
    return record->game != NULL;
}

int command_pdn(char **arguments)
{
    PdnFile file = {0};
    const char *name = NULL;
    const Flag flags[] = {{"FILE", .value = &file.path}, {"--variant", .value = &name}, {0}};
    if (!flags_parse(arguments, flags) || !flags_variant(name, &file.variant))
        return EXIT_USAGE;
    return pdn_file_visit(&file, print_game, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
