/* Writing a table into its file. */
#ifndef TRAINING_ENDGAME_PACK_H
#define TRAINING_ENDGAME_PACK_H

#include "training/endgame/unpacked.h"

/* Every position of the table is set. Logs the cause of a failure. */
bool pack_table(const char *folder, const UnpackedTables *unpacked, const Material *material);

#endif
