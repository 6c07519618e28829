/* `checkers moves` and `checkers perft`. */
#include "apps/cli/commands.h"
#include "checkers/checkers.h"
#include "platform/posix/flags.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PERFT_DEPTH = 28 }; /* the deepest count from the start that fits in 64 bits */

static int compare_paths(const void *a, const void *b)
{
    return memcmp(((const CheckersMove *)a)->path, ((const CheckersMove *)b)->path,
                  CHECKERS_MAX_PATH);
}

int command_moves(char **arguments)
{
    const char *fen = NULL;
    if (!flags_parse(arguments, (Flag[]){{"--fen", .value = &fen}, {0}}))
        return EXIT_USAGE;
    CheckersPosition position = checkers_start_position();
    if (!flags_fen(fen, &position))
        return EXIT_FAILURE;
    CheckersMoveList legal;
    checkers_legal_moves(&position, &legal);
    qsort(legal.moves, (size_t)legal.count, sizeof *legal.moves, compare_paths);
    for (int i = 0; i < legal.count; i++)
        puts(checkers_move_text(&legal.moves[i]).text);
    return EXIT_SUCCESS;
}

int command_perft(char **arguments)
{
    const char *depth_text = NULL;
    const char *fen = NULL;
    const Flag flags[] = {{"DEPTH", .value = &depth_text}, {"--fen", .value = &fen}, {0}};
    int depth = 0;
    if (!flags_parse(arguments, flags) ||
        !flags_int("DEPTH", depth_text, 0, MAX_PERFT_DEPTH, &depth))
        return EXIT_USAGE;
    CheckersPosition position = checkers_start_position();
    if (!flags_fen(fen, &position))
        return EXIT_FAILURE;
    printf("%" PRIu64 "\n", checkers_perft(&position, depth));
    return EXIT_SUCCESS;
}
