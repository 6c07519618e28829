/* A dialog for something to read or look at. */
#ifndef UI_WIDGETS_PAGE_H
#define UI_WIDGETS_PAGE_H

#include "ui/widgets/dialog.h"

#define PAGE_PADDING 2.5F /* in units */

/* Draws a card with a title and a button to close it, and returns the room between them. `more` is
 * a second button, or NULL. */
Rect draw_page(const View *view, Rect rect, const char *name, const char *title,
               const Button *more);

/* The height that those two take. */
int page_margins(const View *view);

/* As large as a page can be. */
Rect page_room(const View *view);

/* In what follows, `own` is as for draw_modal_dialog. */
int page_width(const View *view, const Rect *own, float widest);

/* Any taller, and it would reach into the other seat's half. */
int page_tallest(const View *view, const Rect *own);

/* Where a page goes. One that has the screen to itself dims the background. */
Rect page_place(const View *view, const Rect *own, int width, int content_height);

#endif
