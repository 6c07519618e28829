/* The tiles that the settings table asks for. Each opens a dialog of values, numbered from 1. */
#ifndef UI_SCREENS_OWNER_TILES_H
#define UI_SCREENS_OWNER_TILES_H

#include "ui/widgets/view.h"

void tiles_draw(const View *view, Rect room, const Settings *settings);
void tiles_draw_values(const View *view, const Settings *settings, int dialog);
void tiles_choose(Settings *settings, int dialog, int choice);

#endif
