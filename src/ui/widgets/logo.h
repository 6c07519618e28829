/* The venue's logo, on a plate if it needs one to stand out. */
#ifndef UI_WIDGETS_LOGO_H
#define UI_WIDGETS_LOGO_H

#include "records/model/logo.h"
#include "ui/widgets/view.h"

/* The part of `room` that it would take, at the left or in the middle. */
Rect logo_place(const Logo *logo, Rect room, Align align);

/* `place` is from logo_place. The logo must last as long as the frame. */
void draw_logo(const View *view, Rect place, const Logo *logo);

#endif
