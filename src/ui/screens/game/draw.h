/* Drawing the game screen. */
#ifndef UI_SCREENS_GAME_DRAW_H
#define UI_SCREENS_GAME_DRAW_H

#include "ui/screens/game/play.h"
#include "ui/widgets/button.h"

void game_draw(const View *view, const Play *play);

/* A player's name, turn and captures. Returns where their next capture will lie, in the window. */
Point game_draw_card(const View *view, Rect rect, const Play *play, CheckersSide side);

/* The dialog that is open for the view's seat, if any. */
void game_draw_dialog(const View *view, Rect over, const Play *play);

Button game_hint_button(const View *view, const Play *play);

#endif
