#include "core/levels/opponents.h"

#include "base/minmax.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* The ladder from its first rung up, then those that are not on it. The ratings are the ones that
 * `make bench-opponents` finds. */
static const Opponent OPPONENTS[] = {
    {"easy", CHECKERS_EASY, 100, PLAYS_EASY, 0},
    {"mouse", CHECKERS_MOUSE, 340, PLAYS_NOISY, 26},
    {"rabbit", CHECKERS_RABBIT, 530, PLAYS_NOISY, 93},
    {"frog", CHECKERS_FROG, 770, PLAYS_NOISY, 133},
    {"cat", CHECKERS_CAT, 1010, PLAYS_NOISY, 154},
    {"medium", CHECKERS_MEDIUM, 1210, PLAYS_MEDIUM, 0},
    {"fox", CHECKERS_FOX, 1500, PLAYS_NOISY, 730},
    {"hard", CHECKERS_HARD, 1810, PLAYS_HARD, 0},
    {"bear", CHECKERS_BEAR, 2040, PLAYS_NODE_LIMITED, 210},
    {"tiger", CHECKERS_TIGER, 2340, PLAYS_NODE_LIMITED, 1400},
    {"owl", CHECKERS_OWL, 2610, PLAYS_NODE_LIMITED, 15000},
    {"master", CHECKERS_MASTER, 2740, PLAYS_MASTER, 0},
    {"adaptive", CHECKERS_ADAPTIVE, 0, PLAYS_ADAPTIVE, 0},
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
        char rung[sizeof "-2147483648"];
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
    return OPPONENTS[clamp_int(rung, 1, CHECKERS_RUNGS) - 1].level;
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
