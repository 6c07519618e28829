/* The owner's menus: the groups, and in each a tile for every setting and page. A setting's dialog
 * has the number of its row in SETTINGS, counted from 1. */
#ifndef UI_SCREENS_OWNER_TILES_H
#define UI_SCREENS_OWNER_TILES_H

#include "ui/screens/owner/page.h"

extern const OwnerPage *const OWNER_PAGES[];
extern const int OWNER_PAGE_COUNT;

/* GROUP_NONE is the first menu. */
void tiles_draw(const View *view, const Venue *venue, SettingGroup group);

#endif
