/* The stored lines that hold a game's moves and ending, and its start unless that is the usual. */
#ifndef STORAGE_GAME_TEXT_H
#define STORAGE_GAME_TEXT_H

#include "draughts/game.h"

#include <stdio.h>

void game_text_write(const DraughtsGame *game, FILE *out);

/* Cuts them off `*lines` and replays them through the rules. To be freed; NULL if they are bad. */
DraughtsGame *game_text_read(char **lines, DraughtsVariant variant);

/* The same two for a text of its own. Each result is to be freed, and is NULL on failure. */
char *game_text_format(const DraughtsGame *game);
DraughtsGame *game_text_parse(const char *text, DraughtsVariant variant);

#endif
