/* Turning written moves into a game.
 *
 * A capture given by its ends may have several routes. Each is followed as a reading of its own
 * until a later move rules it out, so nothing is ever tried again. */
#ifndef CORE_PDN_REPLAY_H
#define CORE_PDN_REPLAY_H

#include "draughts/pdn.h"

enum { PDN_MAX_CHOICES = 2 * DRAUGHTS_MAX_PIECES };

typedef struct {
    DraughtsPosition position;
    int choice_count;
    uint16_t choices[PDN_MAX_CHOICES]; /* a route for each ambiguous move */
    int last_choice_line;
} PdnReading;

/* All zero at first. */
typedef struct {
    DraughtsPosition start;
    DraughtsMove *written;
    int plies, capacity;
    PdnReading readings[CHECKERS_PDN_MAX_READINGS]; /* no two in the same position */
    int reading_count;
} PdnReplay;

void draughts_pdn_replay_begin(PdnReplay *replay, const DraughtsPosition *start);
void draughts_pdn_replay_free(PdnReplay *replay);
bool draughts_pdn_replay_add(PdnReplay *replay, const DraughtsMove *written, int line,
                             CheckersError *error);

/* The game by the first reading, to be freed; NULL if memory is out. */
DraughtsGame *draughts_pdn_replay_game(const PdnReplay *replay);

#endif
