/* Judging a person's play, by how plainly their moves lose material or miss a gain. */
#ifndef CORE_LEVELS_SKILL_H
#define CORE_LEVELS_SKILL_H

#include "checkers/engine.h"

/* A move is costly if it is this much worse than the best: more than placing alone is worth. */
enum { MISTAKE_COST = CHECKERS_SCORE_MAN * 6 / 10 };

typedef enum {
    MISTAKE_NONE,
    MISTAKE_LONG,  /* it takes four to six plies to see */
    MISTAKE_SHORT, /* two or three */
    MISTAKE_PLAIN, /* the captures that follow show it */
    MISTAKE_KINDS
} Mistake;

typedef struct {
    int moves[MISTAKE_KINDS]; /* how many of the legal ones are of each kind */
    Mistake played;
} Mistakes;

/* Sorts the moves that were open in place of the request's last one. False if that was forced, or
 * the search was stopped, or memory is out. */
bool draughts_find_mistakes(const CheckersRequest *request, Mistakes *mistakes);

/* The person's rating on the ladder's scale, as far as it is known. */
int checkers_skill_rating(const CheckersSkill *skill);

#endif
