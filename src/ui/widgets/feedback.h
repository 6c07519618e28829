/* Right, wrong and a win, shown without words. */
#ifndef UI_WIDGETS_FEEDBACK_H
#define UI_WIDGETS_FEEDBACK_H

#include "ui/widgets/view.h"

Colour verdict_colour(const View *view, bool is_right);

/* A green disc with a tick swells, and a red square with a cross shakes, from `since` on. They
 * differ in outline, sign and brightness, as well as in colour. */
void draw_verdict(const View *view, Point centre, int size, bool is_right, Millis since);

enum { CONFETTI_MS = 2600 };

/* A brief shower within `over`. Nothing in it flashes, and with less motion there is none. */
void draw_confetti(const View *view, Rect over, Millis start);

#endif
