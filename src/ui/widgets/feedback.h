/* Right and wrong, for someone who cannot read: they differ in outline, sign and brightness. */
#ifndef UI_WIDGETS_VERDICT_H
#define UI_WIDGETS_VERDICT_H

#include "ui/widgets/view.h"

Colour verdict_colour(const View *view, bool is_right);

/* A green disc with a tick swells, and a red square with a cross shakes, from `since` on. */
void draw_verdict(const View *view, Point centre, int size, bool is_right, Millis since);

#endif
