/* Proving by the rules alone that pieces or a king are won against every defence. */
#ifndef CORE_COACH_FORCING_H
#define CORE_COACH_FORCING_H

#include "draughts/coach.h"

/* What the attacker must reach: a position with no capture due and these numbers, or one in which
 * the defender cannot move. A step is a move that captures nothing; captures are not limited. */
typedef struct {
    CheckersSide attacker;
    int lead;    /* the attacker's pieces less the defender's, at the least */
    int kings;   /* the attacker's, at the least */
    int steps;   /* the most that the attacker may make */
    int replies; /* the most steps that the defender may make; with 0 every reply is forced */
    const CheckersStopFlag *stop; /* optional */
} Goal;

typedef enum { FORCED_NOT, FORCED, FORCED_UNKNOWN /* too many positions, or stopped */ } Forced;

/* Either side may be to move. `line` is optional, and gets the play against the longest defence. */
Forced draughts_prove(const DraughtsPosition *position, Goal goal, DraughtsLine *line);

/* The goal of being `pieces` better off than in `position`, by up to two offers and captures. */
Goal draughts_shot_goal(const DraughtsPosition *position, CheckersSide attacker, int pieces);

#endif
