/* Setting up a position: pieces are tapped on and off, and dragged about. */
#ifndef UI_SCREENS_STUDY_SET_UP_H
#define UI_SCREENS_STUDY_SET_UP_H

#include "ui/screens/study/layout.h"
#include "ui/screens/study/state.h"

/* For ACTION_SET_UP and the actions after it, but the last. */
void set_up_act(Analysis *state, Action action);

InputResult set_up_touch(Analysis *state, const BoardPlace *place, const Gesture *gesture);

/* A piece whose finger has been lost goes back. */
void set_up_tick(Analysis *state);

void set_up_draw(const View *view, const AnalysisLayout *layout, const Analysis *state);

#endif
