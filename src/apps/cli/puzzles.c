/* `checkers puzzles` and `checkers mine`. */
#include "apps/cli/commands.h"
#include "apps/cli/master.h"
#include "platform/posix/flags.h"
#include "training/puzzles/mine.h"

#include <limits.h>
#include <stdlib.h>

int command_puzzles(char **arguments)
{
    if (!flags_parse(arguments, (Flag[]){{0}}))
        return EXIT_USAGE;
    CheckersPuzzle puzzle;
    for (int index = 0; checkers_puzzle_at(index, &puzzle); index++)
        puzzle_print(&puzzle, stdout);
    return EXIT_SUCCESS;
}

int command_mine(char **arguments)
{
    enum { MOST_OF_A_GRADE = 2000 };
    MiningPlan plan = {.each_grade = 170, .nodes = 500000, .seed = 1};
    const char *each = NULL;
    const char *nodes = NULL;
    const char *seed = NULL;
    const Flag flags[] = {
        {"--each", .value = &each}, {"--nodes", .value = &nodes}, {"--seed", .value = &seed}, {0}};
    if (!flags_parse(arguments, flags) ||
        !flags_int("--each", each, 1, MOST_OF_A_GRADE, &plan.each_grade) ||
        !flags_int("--nodes", nodes, 1000, INT_MAX, &plan.nodes) || !flags_seed(seed, &plan.seed))
        return EXIT_USAGE;
    OwnMaster own = {0};
    bool done = master_start(&own, &(MasterSettings){.endgame_pieces = CHECKERS_ENDGAME_PIECES}) &&
                puzzles_mine(own.master, &plan, stdout);
    master_stop(&own);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
