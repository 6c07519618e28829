/* Drawing the study board, and the words and buttons beside it. */
#ifndef UI_SCREENS_STUDY_DRAW_H
#define UI_SCREENS_STUDY_DRAW_H

#include "ui/screens/study/state.h"

void analysis_draw(const View *any_view, const void *any_state);

#endif
