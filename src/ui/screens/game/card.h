/* A player's name, turn and captures. */
#ifndef UI_SCREENS_GAME_CARD_H
#define UI_SCREENS_GAME_CARD_H

#include "ui/screens/game/play.h"

/* Returns where their next capture will lie, in the window. */
Point game_draw_card(const View *view, Rect rect, const Play *play, CheckersSide side);

#endif
