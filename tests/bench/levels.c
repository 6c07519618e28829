/* How long each level takes to answer, over whole games from random four-ply openings. */
#include "checkers/engine.h"
#include "draughts/draughts.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { GAMES = 60, GAMES_IN_OTHER_RULE_SETS = 10, OPENING_PLIES = 4, MAX_ANSWERS = 100000 };

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int time_games(DraughtsVariant variant, CheckersLevel level, int *microseconds)
{
    CheckersRandom random = {1};
    DraughtsPosition start = draughts_start_position(variant);
    int count = 0;
    for (int i = 0; i < (variant == DRAUGHTS_ENGLISH ? GAMES : GAMES_IN_OTHER_RULE_SETS); i++) {
        DraughtsGame *game = draughts_game_new(&start, CHECKERS_DEFAULT_DRAW_AFTER);
        CheckersSkill skills[2] = {0};
        while (game && !draughts_game_is_over(game) && count < MAX_ANSWERS) {
            bool opening = draughts_game_plies(game) < OPENING_PLIES;
            bool is_timed = level != CHECKERS_ADAPTIVE || draughts_game_plies(game) % 2 == i % 2;
            CheckersRequest request = checkers_request(game,
                                                       opening    ? CHECKERS_EASY
                                                       : is_timed ? level
                                                                  : CHECKERS_HARD,
                                                       checkers_random_next(&random));
            request.skill = skills[request.position.turn];
            CheckersAnswer answer;
            clock_t started = clock();
            checkers_choose_move(&request, &answer);
            if (is_timed && !opening)
                microseconds[count++] = (int)((clock() - started) * 1000000 / CLOCKS_PER_SEC);
            skills[request.position.turn] = answer.skill;
            draughts_game_play(game, &answer.move);
        }
        draughts_game_free(game);
    }
    return count;
}

static void report(DraughtsVariant variant, CheckersLevel level)
{
    static int microseconds[MAX_ANSWERS];
    int count = time_games(variant, level, microseconds);
    qsort(microseconds, (size_t)count, sizeof *microseconds, compare);
    int middle = count / 2;
    int percentile_99 = count * 99 / 100;
    printf("%-14s %-8s %8d %8.3f %8.3f %8.3f\n", draughts_rules(variant)->name,
           checkers_level_name(level), count, microseconds[middle] / 1e3,
           microseconds[percentile_99] / 1e3, microseconds[count - 1] / 1e3);
}

int main(void)
{
    printf("Processor time of an answer in ms, over %d games of each level against itself\n",
           GAMES);
    printf("The adaptive opponent plays Hard, which makes it work hardest.\n");
    printf("%-14s %-8s %8s %8s %8s %8s\n", "rule set", "level", "answers", "median", "99th",
           "longest");
    for (int rung = 1; rung < CHECKERS_RUNGS; rung++)
        report(DRAUGHTS_ENGLISH, checkers_rung_level(rung));
    report(DRAUGHTS_ENGLISH, CHECKERS_ADAPTIVE);
    printf("The two slowest in the other rule sets, over %d games\n", GAMES_IN_OTHER_RULE_SETS);
    for (DraughtsVariant variant = DRAUGHTS_ENGLISH + 1; variant < DRAUGHTS_VARIANTS; variant++) {
        report(variant, CHECKERS_HARD);
        report(variant, CHECKERS_ADAPTIVE);
    }
    return 0;
}
