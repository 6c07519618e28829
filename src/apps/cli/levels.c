/* `checkers levels`. */
#include "apps/cli/commands.h"
#include "checkers/ladder.h"
#include "platform/posix/flags.h"

#include <stdio.h>
#include <stdlib.h>

int command_levels(char **arguments)
{
    if (!flags_parse(arguments, (Flag[]){{0}}))
        return EXIT_USAGE;
    for (int rung = 1; rung <= CHECKERS_RUNGS; rung++) {
        CheckersLevel level = checkers_rung_level(rung);
        printf("%d\t%s\t%d\n", rung, checkers_level_name(level), checkers_level_rating(level));
    }
    return EXIT_SUCCESS;
}
