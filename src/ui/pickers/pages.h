/* Two pages to read. `own` is as for draw_modal_dialog. */
#ifndef UI_PICKERS_PAGES_H
#define UI_PICKERS_PAGES_H

#include "ui/widgets/view.h"

void rules_page_draw(const View *view, const Rect *own);
void story_page_draw(const View *view, const Rect *own);

#endif
