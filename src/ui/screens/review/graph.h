/* Who was ahead, move by move: Red above the line and White below it, each beside its piece. */
#ifndef UI_SCREENS_REVIEW_GRAPH_H
#define UI_SCREENS_REVIEW_GRAPH_H

#include "ui/screens/review/findings.h"
#include "ui/widgets/view.h"

void review_draw_graph(const View *view, Rect legend, Rect rect, const Findings *findings,
                       int shown);

#endif
