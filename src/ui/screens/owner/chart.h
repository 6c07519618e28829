/* Games played lately: a row of bars for each kind, all on one scale, each with its number. */
#ifndef UI_SCREENS_OWNER_CHART_H
#define UI_SCREENS_OWNER_CHART_H

#include "storage/counts.h"
#include "ui/widgets/view.h"

void chart_draw(const View *view, Rect room, const Counts *counts, int today);

#endif
