/* Where the parts of the study board go. */
#ifndef UI_SCREENS_STUDY_LAYOUT_H
#define UI_SCREENS_STUDY_LAYOUT_H

#include "ui/widgets/board_place.h"
#include "ui/widgets/stage.h"

enum { BUTTONS_ACROSS = 4, ANALYSIS_BUTTONS = 2 * BUTTONS_ACROSS };

typedef enum { MASTER_ABSENT, MASTER_FOLDED, MASTER_OPEN } MasterRoom;

typedef struct {
    BoardPlace board;
    Rect title, subtitle, master, notice, moves;
    Rect buttons[ANALYSIS_BUTTONS];
    int gap;
} AnalysisLayout;

/* Only the notice gives way to Master, so that no control moves. */
AnalysisLayout analysis_layout(const Stage *stage, DraughtsVariant variant, CheckersSide near,
                               MasterRoom master);

#endif
