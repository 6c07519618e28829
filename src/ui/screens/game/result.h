/* What is offered once a game is over. It stands beside the board, in place of the buttons. */
#ifndef UI_SCREENS_GAME_RESULT_H
#define UI_SCREENS_GAME_RESULT_H

#include "ui/screens/game/play.h"

/* If it `hides_wins` on a card, it shows the tally where it has room. */
void game_draw_result(const View *view, Rect room, const Play *play, bool hides_wins);

#endif
