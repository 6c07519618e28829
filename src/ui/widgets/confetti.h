/* A brief shower for a win. Nothing in it flashes, and with less motion there is none. */
#ifndef UI_WIDGETS_CONFETTI_H
#define UI_WIDGETS_CONFETTI_H

#include "ui/widgets/view.h"

enum { CONFETTI_MS = 2600 };

/* It stays within `over`. */
void draw_confetti(const View *view, Rect over, Millis start);

#endif
