/* Master's lines and the databases' verdict, on the control that switches them on and off. */
#ifndef UI_SCREENS_STUDY_MASTER_PANEL_H
#define UI_SCREENS_STUDY_MASTER_PANEL_H

#include "ui/screens/study/state.h"

void master_panel_draw(const View *view, Rect rect, const Analysis *state);

#endif
