/* The rules of a rule set other than English. `own` is as for draw_modal_dialog. */
#ifndef UI_PICKERS_VARIANT_PAGES_H
#define UI_PICKERS_VARIANT_PAGES_H

#include "ui/widgets/button.h"

/* What differs, in diagrams, with a button that leads on to the draws. */
void variant_page_draw(const View *view, const Button *draws, const Rect *own);
void draws_page_draw(const View *view, const Rect *own);

#endif
