/* `checkers pdn`. */
#include "apps/cli/commands.h"
#include "apps/cli/pdn_file.h"
#include "draughts/notation.h"
#include "platform/posix/flags.h"

#include <stdio.h>
#include <stdlib.h>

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
