/* Playing by keys. The focus is a rectangle of the frame, a control's or a square's, and Enter is a
 * tap on it; so keys can do all that a finger can, with no code in the screens. */
#ifndef UI_SHELL_FOCUS_H
#define UI_SHELL_FOCUS_H

#include "ui/widgets/view.h"

/* Each returns where the focus now is, in window pixels. */

/* The same place if it is still there, else the likeliest one. */
Rect focus_settle(const Frame *frame, Rect focus);

/* The arrows go to the nearest place that way, as a seat turned by `turns` sees it. Next and
 * previous go round the controls and only those squares that can be played, for switches. */
Rect focus_move(const Frame *frame, Rect focus, Key key, int turns);

void focus_draw(const View *view, Rect focus);

#endif
