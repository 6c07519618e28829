/* `checkers puzzles` and `checkers mine`. */
#include "apps/cli/commands.h"
#include "apps/cli/master.h"
#include "platform/posix/flags.h"
#include "training/puzzles/mine.h"

#include <limits.h>
#include <stdlib.h>

int command_puzzles(char **arguments)
{
    const char *name = NULL;
    DraughtsVariant variant = DRAUGHTS_ENGLISH;
    if (!flags_parse(arguments, (Flag[]){{"--variant", .value = &name}, {0}}) ||
        !flags_variant(name, &variant))
        return EXIT_USAGE;
    DraughtsPuzzle puzzle;
    for (int index = 0; draughts_puzzle_at(variant, index, &puzzle); index++)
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
    const char *name = NULL;
    const Flag flags[] = {{"--variant", .value = &name},
                          {"--each", .value = &each},
                          {"--nodes", .value = &nodes},
                          {"--seed", .value = &seed},
                          {0}};
    if (!flags_parse(arguments, flags) || !flags_variant(name, &plan.variant) ||
        !flags_int("--each", each, 1, MOST_OF_A_GRADE, &plan.each_grade) ||
        !flags_int("--nodes", nodes, 1000, INT_MAX, &plan.nodes) || !flags_seed(seed, &plan.seed))
        return EXIT_USAGE;
    OwnMaster own = {0};
    bool done = master_start(&own, &(MasterSettings){.variant = plan.variant,
                                                     .endgame_pieces = CHECKERS_ENDGAME_PIECES}) &&
                puzzles_mine(own.master, &plan, stdout);
    master_stop(&own);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
