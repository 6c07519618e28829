/* Drawing the game screen. */
#ifndef UI_SCREENS_GAME_DRAW_H
#define UI_SCREENS_GAME_DRAW_H

#include "ui/screens/game/play.h"
#include "ui/widgets/button.h"

void game_draw(const View *view, const void *state);

Button game_hint_button(const View *view, const Play *play);

/* It offers a draw, or claims one. */
Button game_draw_button(const View *view, const Play *play);

#endif
