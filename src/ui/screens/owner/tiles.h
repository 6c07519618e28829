/* The groups of settings, and a tile for each setting in them. A tile's dialog has the number of
 * its row in SETTINGS, counted from 1. */
#ifndef UI_SCREENS_OWNER_TILES_H
#define UI_SCREENS_OWNER_TILES_H

#include "ui/widgets/view.h"

void tiles_draw_groups(const View *view, Rect room);
void tiles_draw(const View *view, Rect room, SettingGroup group);

#endif
