/* The game screen's dialogs. */
#ifndef UI_SCREENS_GAME_DIALOGS_H
#define UI_SCREENS_GAME_DIALOGS_H

#include "ui/screens/game/play.h"

void game_draw_dialog(const View *view, const void *state, const Overlay *overlay, const Rect *own);

#endif
