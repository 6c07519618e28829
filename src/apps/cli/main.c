#include "apps/cli/commands.h"
#include "checkers/checkers.h"
#include "platform/posix/flags.h"
#include "platform/posix/log.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    int (*run)(char **arguments);
    const char *help;
} COMMANDS[] = {
    {"moves", command_moves,
     "moves [--fen FEN] [--variant NAME]\n"
     "    List every legal move with its whole path.\n"},
    {"perft", command_perft,
     "perft DEPTH [--fen FEN] [--variant NAME] [--merged]\n"
     "    Count the move paths DEPTH plies long; --merged counts paths with one result once.\n"},
    {"pdn", command_pdn,
     "pdn FILE [--variant NAME] [--encoding NAME]\n"
     "    Replay each game of a PDN file; print its number, moves played and final FEN.\n"
     "    --variant is for the games that have no GameType tag, and --encoding for a file that\n"
     "    is neither UTF-8 nor marked UTF-16: an iconv name such as windows-1251.\n"},
    {"levels", command_levels,
     "levels [--variant NAME]\n"
     "    List the ladder of opponents, weakest first: rung, name and rating.\n"},
    {"hub", command_hub,
     "hub\n"
     "    Play as an engine, by the Hub 2 protocol on standard input and output.\n"},
    {"match", command_match,
     "match FIRST SECOND [FLAG...]\n"
     "    Play a match. A player is a rung's name or number, adaptive, or hub:COMMAND.\n"
     "    --variant NAME          the rule set (english)\n"
     "    --games N               how many, each opening from both sides (200)\n"
     "    --seed N                for the openings and the levels (1)\n"
     "    --openings FILE         a FEN a line, in place of the built-in openings\n"
     "    --opening-plies N       or openings of so many random plies, 6 to 20\n"
     "    --draw-after N          plies without progress that draw an English game (50)\n"
     "    --move-time MS          an engine's time for a move (100)\n"
     "    --nodes N               in place of that, a number of nodes\n"
     "    --sprt ELO0,ELO1        play until FIRST's lead is shown to be nearer to one of these\n"
     "    --call-draws            end a game early once it is a dead draw\n"
     "    --first-set NAME=VALUE  a Hub parameter; also --second-set; repeatable\n"},
    {"pair", command_pair,
     "pair all|swiss PLAYERS\n"
     "    Print a tournament's next round, a line a game: the first mover, and the second or 0 "
     "for\n"
     "    a bye. The 3 to 64 players are numbered from 1, strongest first. Standard input has the\n"
     "    games so far, a line each: ROUND FIRST SECOND RESULT, as in 1 3 7 1/2-1/2.\n"},
    {"endgame", command_endgame,
     "endgame build|probe|stats|verify [FLAG...]\n"
     "    Build the endgame databases, look up each FEN on standard input, count, or check.\n"
     "    --variant NAME          the rule set (english)\n"
     "    --pieces N              the most, from 2 (6 in English; else 5 on 32 squares, or 4)\n"
     "    --folder DIR            in place of the one that the programs use\n"
     "    --threads N             for build and verify (one a core)\n"
     "    --quiet                 no progress bar\n"},
    {"bench", command_bench,
     "bench [--depth N] [--plain] [--weights FILE] [--variant NAME]\n"
     "    Print Master's speed and node signature; --plain does without AVX2.\n"},
    {"selfplay", command_selfplay,
     "selfplay FILE [--samples N] [--nodes N] [--weights FILE] [--seed N] [--variant NAME]\n"
     "    Add Master's games against itself to FILE, until it has N samples (1000000).\n"},
    {"train", command_train,
     "train FILE --samples FILE... [--from FILE] [--millions N] [--rate N] [--seed N] [--variant "
     "NAME]\n"
     "    Fit Master's network to N million draws from the samples (100); write it to FILE.\n"},
    {"calibrate", command_calibrate,
     "calibrate FOLDER [--variant NAME] [--shrink N]\n"
     "    Derive the scores' scale, the rungs and the adaptive opponent's numbers from games, "
     "into\n"
     "    FOLDER, for every rule set unless one is named. It resumes. N divides the games.\n"},
    {"book", command_book,
     "book [--positions N] [--nodes N] [--weights FILE]\n"
     "    Print an opening book for Master.\n"},
    {"review", command_review,
     "review FILE [--nodes N] [--variant NAME] [--encoding NAME]\n"
     "    Print a PDN file's games with Red's lead after each move, and the turning points.\n"},
    {"puzzles", command_puzzles,
     "puzzles [--variant NAME]\n"
     "    List the puzzles: FEN, grade and solution.\n"},
    {"mine", command_mine,
     "mine [--data] [--each N] [--nodes N] [--seed N] [--variant NAME]\n"
     "    Find N new puzzles of each grade (170), and prove them by the rules.\n"
     "    --data adds their ratings and themes, as in data/puzzles.\n"},
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static void print_help(FILE *stream)
{
    fputs("Usage: checkers COMMAND [ARGUMENT...]\n"
          "       checkers --help | --version\n"
          "Draughts on the command line.\n\n",
          stream);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fputs(COMMANDS[i].help, stream);
    fputs("\nThe rule sets, for --variant; the first is the default:\n   ", stream);
    for (DraughtsVariant variant = 0; variant < DRAUGHTS_VARIANTS; variant++)
        fprintf(stream, " %s", draughts_rules(variant)->name);
    fputs("\nA FEN is like B:W18,K30:B1,14: the side to move, White's squares, then Red's (B).\n"
          "Exit status: 0 success, 1 bad input or failure, 2 wrong usage.\n",
          stream);
}

static int run(char **arguments)
{
    if (!arguments[0]) {
        log_note("no command given");
        print_help(stderr);
        return EXIT_USAGE;
    }
    if (flags_contain(arguments, "--help") || flags_contain(arguments, "-h")) {
        print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (flags_contain(arguments, "--version")) {
        puts("checkers " CHECKERS_VERSION);
        return EXIT_SUCCESS;
    }
    for (int i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(arguments[0], COMMANDS[i].name) == 0)
            return COMMANDS[i].run(arguments + 1);
    log_note("unknown %s \"%.40s\"; try --help", arguments[0][0] == '-' ? "flag" : "command",
             arguments[0]);
    return EXIT_USAGE;
}

int main(int count, char **words)
{
    int status = run(count > 0 ? words + 1 : words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_note("cannot write the output: %s", strerror(errno));
        return EXIT_FAILURE;
    }
    return status;
}
