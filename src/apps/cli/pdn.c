/* `checkers pdn`. */
#include "apps/cli/commands.h"
#include "apps/cli/pdn_file.h"
#include "checkers/checkers.h"
#include "platform/posix/flags.h"

#include <stdio.h>
#include <stdlib.h>

static bool print_game(void *context, const CheckersPdnRecord *record)
{
    (void)context;
    if (record->game)
        printf("%d\t%d\t%s\n", record->number, checkers_game_plies(record->game),
               checkers_fen(checkers_game_position(record->game)).text);
    else
        printf("%d\terror\t%s\n", record->number, record->error);
    return record->game != NULL;
}

int command_pdn(char **arguments)
{
    const char *path = NULL;
    if (!flags_parse(arguments, (Flag[]){{"FILE", .value = &path}, {0}}))
        return EXIT_USAGE;
    return pdn_file_visit(path, print_game, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
