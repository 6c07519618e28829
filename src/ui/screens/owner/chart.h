/* The table's use as bars: a row for each kind, and a column for each day, month or year. */
#ifndef UI_SCREENS_OWNER_CHART_H
#define UI_SCREENS_OWNER_CHART_H

#include "records/model/counts.h"
#include "ui/widgets/view.h"

enum { CHART_MOST_COLUMNS = 14 };

typedef struct {
    Phrase heading; /* over the rows' names */
    int count;
    struct {
        char label[32];
        DayCount use;
    } columns[CHART_MOST_COLUMNS];
} Chart;

/* Whether the room has the width for so many columns. */
bool chart_fits(const View *view, Rect room, int columns);

void chart_draw(const View *view, Rect room, const Chart *chart);

#endif
