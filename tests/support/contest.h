/* Seeded games between levels and stand-ins, and what can be counted in them. */
#ifndef SUPPORT_CONTEST_H
#define SUPPORT_CONTEST_H

#include "support/stand_ins.h"

typedef struct {
    CheckersLevel level;
    const StandIn *stand_in; /* plays in the level's place, if given */
    CheckersMaster *master;
    CheckersLimits limits;
    CheckersSkill skill; /* what it knows of the other player */
    /* Optional: called after each of its moves, with the request that follows. */
    void (*on_move)(void *context, const CheckersRequest *next);
    void *context;
} Contestant;

/* Counted for the first player. Start with `{0}`. */
typedef struct {
    int wins, draws, losses;
    int plies;
    int settled;   /* positions with no capture due */
    int within[3]; /* those of them in which the sides are at most so many pieces apart */
    int gifts[2];  /* by each player */
} Record;

/* From the start, with the first player as Red in every other game of a record. */
void contest_play(Contestant *first, Contestant *second, CheckersRandom *random, Record *record);

/* Each is the first game that the players have together. */
Record contest_first_games(Contestant first, Contestant second, int games, uint64_t seed);

int record_games(const Record *record);
double record_percent(const Record *record);

#endif
