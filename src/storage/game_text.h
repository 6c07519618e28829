/* The lines of a stored file that hold a game's start, moves and ending. */
#ifndef STORAGE_GAME_TEXT_H
#define STORAGE_GAME_TEXT_H

#include "draughts/game.h"

#include <stdio.h>

void game_text_write(const DraughtsGame *game, FILE *out);

/* Cuts them off `*lines` and replays them through the rules. To be freed; NULL if they are bad. */
DraughtsGame *game_text_read(char **lines, DraughtsVariant variant);

#endif
