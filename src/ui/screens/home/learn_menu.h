/* The ways to the lessons and pages, and to the puzzles. */
#ifndef UI_SCREENS_HOME_LEARN_MENU_H
#define UI_SCREENS_HOME_LEARN_MENU_H

#include "records/model/club.h"
#include "ui/widgets/view.h"

/* `own` is as for draw_modal_dialog. */
void learn_menu_draw(const View *view, const Rect *own);
void puzzle_menu_draw(const View *view, const Club *club, const Rect *own);

#endif
