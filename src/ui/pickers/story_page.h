/* The story of the game, in four pictures. */
#ifndef UI_PICKERS_STORY_PAGE_H
#define UI_PICKERS_STORY_PAGE_H

#include "ui/widgets/view.h"

void story_page_draw(const View *view, const Rect *own);

#endif
