/* The chosen rule set in pictures, on two pages. `turn` leads to the other, and `own` is as for
 * draw_modal_dialog. */
#ifndef UI_PICKERS_RULE_PAGES_H
#define UI_PICKERS_RULE_PAGES_H

#include "ui/widgets/button.h"

/* Outside English draughts, what differs from it. */
void rules_page_draw(const View *view, const Button *turn, const Rect *own);

/* Kings, and how a game ends, in English draughts. */
void more_rules_page_draw(const View *view, const Button *turn, const Rect *own);

/* Outside English draughts. */
void draws_page_draw(const View *view, const Rect *own);

#endif
