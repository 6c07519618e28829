/* What can be done with the position or the game on the study board, the likeliest first. */
#ifndef UI_SCREENS_STUDY_TOOLS_H
#define UI_SCREENS_STUDY_TOOLS_H

#include "ui/screens/study/state.h"
#include "ui/widgets/button.h"

enum { TOOLS_AT_HAND = 2 /* the rest are under "More" */, MOST_TOOLS = 8 };

/* Returns how many there are. */
int list_tools(const View *view, const Analysis *state, Button tools[MOST_TOOLS]);

#endif
