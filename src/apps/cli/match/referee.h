/* Ending a match's dead draws early. That only saves time: a win must still be played out. */
#ifndef APPS_CLI_MATCH_REFEREE_H
#define APPS_CLI_MATCH_REFEREE_H

#include "checkers/endgame.h"
#include "draughts/game.h"

typedef struct {
    CheckersEndgames *endgames; /* for English draughts */
    int even_moves[2];          /* how many of each side's last scores were even */
} Referee;

/* Takes the score of the move that `side` has just chosen among others, in men; NAN for none. */
void referee_note_score(Referee *referee, CheckersSide side, double score);

void referee_call_dead_draw(const Referee *referee, DraughtsGame *game);

#endif
