/* The players: each one's name, turn, clock and captures, and the tally between them. */
#ifndef UI_SCREENS_GAME_CARD_H
#define UI_SCREENS_GAME_CARD_H

#include "ui/screens/game/play.h"

/* The height that a card would like, in pixels. */
int game_card_height(const View *view, const Play *play, CheckersSide side);

/* Returns where their next capture will lie, in the window. Where no tally stands, it `shows_wins`.
 */
Point game_draw_card(const View *view, Rect rect, const Play *play, CheckersSide side,
                     bool shows_wins);

void game_draw_tally(const View *view, Rect rect, const Play *play);

#endif
