/* One rule set's open files. */
#ifndef CORE_ENDGAME_TABLES_H
#define CORE_ENDGAME_TABLES_H

#include "core/endgame/packed.h"

struct CheckersEndgames {
    int pieces;
    Numbering numbering;
    RunLengths lengths;
    Packed tables[MATERIAL_SLOTS];
};

/* draughts_endgames_open, for the rule set of this kernel. */
CheckersEndgames *checkers_tables_open(const Kernel *kernel, const char *folder, int most_pieces,
                                       CheckersReport *report, void *context,
                                       const CheckersStopFlag *stop);

#endif
