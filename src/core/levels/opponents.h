/* The one table of opponents. */
#ifndef CORE_LEVELS_OPPONENTS_H
#define CORE_LEVELS_OPPONENTS_H

#include "checkers/engine.h"

typedef enum {
    PLAYS_EASY,
    PLAYS_MEDIUM,
    PLAYS_HARD,
    PLAYS_NOISY,        /* its strength is a mean depth; see players.h */
    PLAYS_NODE_LIMITED, /* Master's search; its strength is nodes a move */
    PLAYS_MASTER,
    PLAYS_ADAPTIVE,
} Method;

typedef struct {
    const char *name;
    CheckersLevel level;
    int rating;
    Method method;
    int strength;
} Opponent;

/* NULL for no such level. */
const Opponent *checkers_opponent_of(CheckersLevel level);

#endif
