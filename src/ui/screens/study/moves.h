/* The line that the study board follows, as a list of moves. */
#ifndef UI_SCREENS_STUDY_MOVES_H
#define UI_SCREENS_STUDY_MOVES_H

#include "ui/state/notebook.h"
#include "ui/widgets/move_list.h"

MoveList analysis_moves(const Notebook *notebook);

#endif
