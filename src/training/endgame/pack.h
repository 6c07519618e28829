/* Writing a solved table to its file. */
#ifndef TRAINING_ENDGAME_PACK_H
#define TRAINING_ENDGAME_PACK_H

#include "core/endgame/index.h"

/* `table` is from UnpackedTables, with every position set. Logs the cause of a failure. */
bool pack_table(const char *folder, const Material *material, const uint8_t *table);

#endif
