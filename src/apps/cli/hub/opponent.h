/* What the adaptive opponent learns of the player at the other end. Hub sends a game's moves anew
 * with each position, and never says how it ended. */
#ifndef APPS_CLI_HUB_OPPONENT_H
#define APPS_CLI_HUB_OPPONENT_H

#include "checkers/engine.h"

enum { HUB_RIVAL_PLIES = 128 }; /* the latest, that can be caught up on */

/* Start with `{0}`. */
typedef struct {
    CheckersSkill skill;
    bool has_played; /* against the adaptive opponent, since the last `new-game` */
    DraughtsPosition start;
    struct {
        DraughtsPosition before;
        DraughtsMove move;
    } plies[HUB_RIVAL_PLIES]; /* a ring, by the ply's number */
} HubRival;

/* For each `pos`: where it starts, then the request after each of its moves. */
void hub_rival_note_start(HubRival *rival, const DraughtsPosition *start);
void hub_rival_note_move(HubRival *rival, const CheckersRequest *request);

/* Judges the new moves, of the `plies` noted, by the side that made the last. */
void hub_rival_judge(HubRival *rival, int plies);

/* The game counts as won or lost if the last search saw its end. */
void hub_rival_end_game(HubRival *rival, const CheckersRequest *last, const CheckersAnswer *answer);

#endif
