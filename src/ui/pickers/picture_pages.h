/* Pages of pictures, each with a sentence beside it. `own` is as for draw_modal_dialog. */
#ifndef UI_PICKERS_PICTURE_PAGES_H
#define UI_PICKERS_PICTURE_PAGES_H

#include "ui/widgets/button.h"

/* The rules take two pages, and `turn` is the button that leads from one to the other. */

/* The first rules of English draughts or, for another rule set, what differs from them. */
void rules_page_draw(const View *view, const Button *turn, const Rect *own);

/* Kings, and how a game ends, in English draughts. */
void more_rules_page_draw(const View *view, const Button *turn, const Rect *own);

/* What draws a game, outside English draughts. */
void draws_page_draw(const View *view, const Rect *own);

/* The story of the game, in four pictures. */
void story_page_draw(const View *view, const Rect *own);

#endif
