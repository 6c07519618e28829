/* What the adaptive opponent learns of the player at the other end. Hub sends a game's moves anew
 * with each position, and never says how it ended. */
#ifndef APPS_CLI_HUB_OPPONENT_H
#define APPS_CLI_HUB_OPPONENT_H

#include "checkers/engine.h"

enum { HUB_OPPONENT_PLIES = 128 }; /* the latest, that can be caught up on */

/* Start with `{0}`. */
typedef struct {
    CheckersSkill skill;
    bool has_played; /* against the adaptive opponent, since the last `new-game` */
    DraughtsPosition start;
    struct {
        DraughtsPosition before;
        DraughtsMove move;
    } plies[HUB_OPPONENT_PLIES]; /* a ring, by the ply's number */
} HubOpponent;

/* For each `pos`: where it starts, then the request after each of its moves. */
void hub_opponent_note_start(HubOpponent *opponent, const DraughtsPosition *start);
void hub_opponent_note_move(HubOpponent *opponent, const CheckersRequest *request);

/* Judges the new moves, of the `plies` noted, by the side that made the last. */
void hub_opponent_judge(HubOpponent *opponent, int plies);

/* The game counts as won or lost if the last search saw its end. */
void hub_opponent_end_game(HubOpponent *opponent, const CheckersRequest *last,
                           const CheckersAnswer *answer);

#endif
