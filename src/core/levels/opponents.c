#include "core/levels/opponents.h"

#include "core/levels/clamp.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* The ladder from its first rung up, then those that are not on it. The ratings are the ones that
 * `make bench-opponents` finds. */
static const Opponent OPPONENTS[] = {
    {"easy", CHECKERS_EASY, 100, PLAYS_EASY, 0},
    {"mouse", CHECKERS_MOUSE, 320, PLAYS_FALLIBLY, 20},
    {"rabbit", CHECKERS_RABBIT, 540, PLAYS_FALLIBLY, 97},
    {"frog", CHECKERS_FROG, 770, PLAYS_FALLIBLY, 135},
    {"cat", CHECKERS_CAT, 990, PLAYS_FALLIBLY, 160},
    {"medium", CHECKERS_MEDIUM, 1200, PLAYS_MEDIUM, 0},
    {"fox", CHECKERS_FOX, 1490, PLAYS_FALLIBLY, 680},
    {"hard", CHECKERS_HARD, 1790, PLAYS_HARD, 0},
    {"bear", CHECKERS_BEAR, 2040, PLAYS_BRIEFLY, 230},
    {"tiger", CHECKERS_TIGER, 2280, PLAYS_BRIEFLY, 1400},
    {"owl", CHECKERS_OWL, 2520, PLAYS_BRIEFLY, 15000},
    {"master", CHECKERS_MASTER, 2720, PLAYS_MASTER, 0},
    {"adaptive", CHECKERS_ADAPTIVE, 0, PLAYS_ADAPTIVELY, 0},
};

_Static_assert(sizeof OPPONENTS / sizeof *OPPONENTS == CHECKERS_LEVELS, "a row for each level");

const Opponent *checkers_opponent_of(CheckersLevel level)
{
    for (int i = 0; i < CHECKERS_LEVELS; i++)
        if (OPPONENTS[i].level == level)
            return &OPPONENTS[i];
    return NULL;
}

const char *checkers_level_name(CheckersLevel level)
{
    const Opponent *opponent = checkers_opponent_of(level);
    return opponent ? opponent->name : NULL;
}

bool checkers_level_parse(const char *name, CheckersLevel *level)
{
    for (int i = 0; name && i < CHECKERS_LEVELS; i++) {
        char rung[sizeof "2147483647"];
        snprintf(rung, sizeof rung, "%d", i + 1);
        if (strcasecmp(name, OPPONENTS[i].name) == 0 ||
            (i < CHECKERS_RUNGS && strcmp(name, rung) == 0)) {
            *level = OPPONENTS[i].level;
            return true;
        }
    }
    return false;
}

CheckersLevel checkers_rung_level(int rung)
{
    return OPPONENTS[clamp(rung, 1, CHECKERS_RUNGS) - 1].level;
}

int checkers_level_rung(CheckersLevel level)
{
    for (int i = 0; i < CHECKERS_RUNGS; i++)
        if (OPPONENTS[i].level == level)
            return i + 1;
    return 0;
}

int checkers_level_rating(CheckersLevel level)
{
    const Opponent *opponent = checkers_opponent_of(level);
    return opponent ? opponent->rating : 0;
}

bool checkers_level_needs_master(CheckersLevel level)
{
    const Opponent *opponent = checkers_opponent_of(level);
    return opponent && opponent->method == PLAYS_MASTER;
}
