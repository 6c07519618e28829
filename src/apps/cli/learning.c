/* `checkers selfplay`, `train`, `calibrate`, `book` and `mine`, which make the files in data/. */
#include "training/learning/learning.h"
#include "apps/cli/commands.h"
#include "apps/cli/master.h"
#include "platform/posix/flags.h"
#include "training/calibration/calibrate.h"
#include "training/puzzles/mine.h"

#include <limits.h>
#include <stdlib.h>

enum { MAX_SAMPLES = 150000000, MAX_NODES = 1000000000, MAX_MILLIONS = 1000000 };

int command_selfplay(char **arguments)
{
    SelfplayPlan plan = {.samples = 1000000, .nodes = 1000, .seed = 1};
    MasterSettings settings = {.options.hash_mib = 1, .endgame_pieces = CHECKERS_ENDGAME_PIECES};
    const char *samples = NULL;
    const char *nodes = NULL;
    const char *seed = NULL;
    const char *variant = NULL;
    const Flag flags[] = {{"FILE", .value = &plan.path},
                          {"--samples", .value = &samples},
                          {"--nodes", .value = &nodes},
                          {"--seed", .value = &seed},
                          {"--variant", .value = &variant},
                          {"--weights", .value = &settings.weights_path},
                          {0}};
    if (!flags_parse(arguments, flags) ||
        !flags_int("--samples", samples, 1, MAX_SAMPLES, &plan.samples) ||
        !flags_int("--nodes", nodes, 1, MAX_NODES, &plan.nodes) || !flags_seed(seed, &plan.seed) ||
        !flags_variant(variant, &plan.variant))
        return EXIT_USAGE;
    settings.variant = plan.variant;
    LoadedMaster own = {0};
    bool done = master_start(&own, &settings) && selfplay_run(own.master, &plan);
    master_stop(&own);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_train(char **arguments)
{
    TrainingPlan plan = {.millions = 100, .rate = 3000, .seed = 1};
    Samples all = {0};
    FlagList files = {0};
    const char *millions = NULL;
    const char *rate = NULL;
    const char *seed = NULL;
    const char *variant = NULL;
    const Flag flags[] = {{"FILE", .value = &plan.path},        {"--samples", .list = &files},
                          {"--from", .value = &plan.from_path}, {"--millions", .value = &millions},
                          {"--rate", .value = &rate},           {"--seed", .value = &seed},
                          {"--variant", .value = &variant},     {0}};
    if (!flags_parse(arguments, flags) ||
        !flags_int("--millions", millions, 0, MAX_MILLIONS, &plan.millions) ||
        !flags_int("--rate", rate, 1, 1000000, &plan.rate) || !flags_seed(seed, &plan.seed) ||
        !flags_variant(variant, &all.variant))
        return EXIT_USAGE;
    bool done = true;
    for (int i = 0; done && i < files.count; i++)
        done = samples_read(&all, files.values[i]);
    done = done && train_run(&all, &plan);
    free(all.samples);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_calibrate(char **arguments)
{
    enum { MAX_SHRINK = 1000 };
    CalibrationPlan plan = {.shrink = 1};
    const char *name = NULL;
    const char *shrink = NULL;
    const Flag flags[] = {{"FOLDER", .value = &plan.folder},
                          {"--variant", .value = &name},
                          {"--shrink", .value = &shrink},
                          {0}};
    if (!flags_parse(arguments, flags) || !flags_variant(name, &plan.variant) ||
        !flags_int("--shrink", shrink, 1, MAX_SHRINK, &plan.shrink))
        return EXIT_USAGE;
    bool done = true;
    for (DraughtsVariant last = name ? plan.variant : DRAUGHTS_VARIANTS - 1;
         done && plan.variant <= last; plan.variant++) {
        LoadedMaster own = {0};
        MasterSettings settings = {.variant = plan.variant,
                                   .endgame_pieces = calibration_pieces(plan.variant)};
        done = master_start(&own, &settings) && calibrate_run(own.master, &plan);
        master_stop(&own);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_book(char **arguments)
{
    enum { MAX_POSITIONS = 20000 };
    MasterSettings settings = {.options = {.hash_mib = 256, .no_book = true},
                               .endgame_pieces = CHECKERS_ENDGAME_PIECES};
    int positions = 300;
    int nodes = 300000;
    const char *positions_text = NULL;
    const char *nodes_text = NULL;
    const Flag flags[] = {{"--positions", .value = &positions_text},
                          {"--nodes", .value = &nodes_text},
                          {"--weights", .value = &settings.weights_path},
                          {0}};
    if (!flags_parse(arguments, flags) ||
        !flags_int("--positions", positions_text, 1, MAX_POSITIONS, &positions) ||
        !flags_int("--nodes", nodes_text, 1, MAX_NODES, &nodes))
        return EXIT_USAGE;
    LoadedMaster own = {0};
    bool done = master_start(&own, &settings) && book_write(own.master, positions, nodes, stdout);
    master_stop(&own);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_mine(char **arguments)
{
    enum { MAX_OF_A_GRADE = 2000 };
    MiningPlan plan = {.each_grade = 170, .nodes = 6000, .seed = 1};
    const char *each = NULL;
    const char *nodes = NULL;
    const char *seed = NULL;
    const char *name = NULL;
    const Flag flags[] = {{"--variant", .value = &name}, {"--data", .is_set = &plan.as_data},
                          {"--each", .value = &each},    {"--nodes", .value = &nodes},
                          {"--seed", .value = &seed},    {0}};
    if (!flags_parse(arguments, flags) || !flags_variant(name, &plan.variant) ||
        !flags_int("--each", each, 1, MAX_OF_A_GRADE, &plan.each_grade) ||
        !flags_int("--nodes", nodes, 1000, INT_MAX, &plan.nodes) || !flags_seed(seed, &plan.seed))
        return EXIT_USAGE;
    LoadedMaster own = {0};
    bool done =
        master_start(&own, &(MasterSettings){.variant = plan.variant, .options.hash_mib = 1}) &&
        puzzles_mine(own.master, &plan, stdout);
    master_stop(&own);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
