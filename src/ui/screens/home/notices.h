/* The owner's notices, on a card by the board. Those that are due take turns. */
#ifndef UI_SCREENS_HOME_NOTICES_H
#define UI_SCREENS_HOME_NOTICES_H

#include "ui/widgets/view.h"

enum { NOTICE_MS = 12000 }; /* for each */

/* Enough for the longest that is due, so that nothing moves when they change; 0 if none is. */
int notices_height(const View *view, int today, int width);

void notices_draw(const View *view, Rect card, int today);

#endif
