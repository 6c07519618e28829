/* What the owner's menus and lists are made of. */
#ifndef UI_SCREENS_OWNER_LIST_H
#define UI_SCREENS_OWNER_LIST_H

#include "ui/widgets/button.h"

enum { OWNER_MOST_TILES = 12 }; /* that the smallest panel holds */

enum { ACTION_LIST_SHEET = ACTION_OWN + 20 }; /* which; clear of the page's own */

/* A line or two of words, which take their room from the top of `*room`. */
void owner_explain(const View *view, Rect *room, const char *text);

/* The `index`th of `count` places, two across where there is the height for that. */
Rect owner_tile_place(const View *view, Rect room, int index, int count);

/* More than fit are shown a sheet at a time, with a button that leads to the next. */
void owner_draw_list(const View *view, Rect room, const Button *buttons, int count, int sheet);

/* A dialog that names the thing. */
void owner_ask_to_delete(const View *view, const char *what, Action delete);

#endif
