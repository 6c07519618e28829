/* Looking positions up in the open files. */
#ifndef CORE_ENDGAME_PROBE_H
#define CORE_ENDGAME_PROBE_H

#include "core/endgame/packed.h"

struct CheckersEndgames {
    int pieces;
    RunLengths lengths;
    Packed tables[MATERIAL_SLOTS];
};

/* `endgames` is a CheckersEndgames, and the board has no more pieces than it. */
CheckersVerdict checkers_probe_board(const void *endgames, const KernelBoard *board);

#endif
