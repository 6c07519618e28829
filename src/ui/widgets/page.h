/* A dialog for something to read or look at. */
#ifndef UI_WIDGETS_PAGE_H
#define UI_WIDGETS_PAGE_H

#include "ui/widgets/dialog.h"

#define PAGE_PADDING 2.5F /* in units */

/* Draws a card with a title and a button to close it, and returns the room between them. */
Rect draw_page(const View *view, Rect rect, const char *name, const char *title);

/* The height that those two take. */
int page_margins(const View *view);

/* As large as a page can be. */
Rect page_room(const View *view);

#endif
