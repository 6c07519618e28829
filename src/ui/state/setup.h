/* Setting up a new game from a visitor's choices. */
#ifndef UI_STATE_SETUP_H
#define UI_STATE_SETUP_H

#include "records/model/saved_game.h"

/* The usual one, less any odds. */
DraughtsPosition game_start_position(const Choices *choices);

/* A NULL `start` is that one. The result's game is NULL if memory is out. */
SavedGame game_set_up(Pairing pairing, const Choices *choices, const DraughtsPosition *start,
                      int draw_after);

/* The players change colours; their odds and their wins go with them. */
void game_swap_colours(Pairing *pairing, Choices *choices, Series *series);

#endif
