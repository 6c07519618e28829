/* The study board's dialogs. */
#ifndef UI_SCREENS_STUDY_DIALOGS_H
#define UI_SCREENS_STUDY_DIALOGS_H

#include "ui/screens/study/state.h"

void analysis_draw_dialog(const View *view, const void *any_state, const Overlay *overlay,
                          const Rect *own);

#endif
