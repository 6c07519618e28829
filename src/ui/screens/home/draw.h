/* Drawing the home screen. */
#ifndef UI_SCREENS_HOME_DRAW_H
#define UI_SCREENS_HOME_DRAW_H

#include "ui/screens/home/home.h"

void home_draw(const View *view, const void *state);

#endif
