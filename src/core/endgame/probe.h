/* Looking a position up, as the search does. */
#ifndef CORE_ENDGAME_PROBE_H
#define CORE_ENDGAME_PROBE_H

#include "checkers/endgame.h"
#include "core/kernels/board.h"

/* `endgames` is a CheckersEndgames of the board's rule set, and the board has no more than
 * CHECKERS_ENDGAME_PIECES. */
CheckersVerdict checkers_probe_board(const void *endgames, const KernelBoard *board);

#endif
