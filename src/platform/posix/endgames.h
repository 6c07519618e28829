/* Finding and opening the endgame databases. */
#ifndef PLATFORM_POSIX_ENDGAMES_H
#define PLATFORM_POSIX_ENDGAMES_H

#include "checkers/endgame.h"
#include "platform/posix/paths.h"

/* `given` if it is not NULL; else beside a program in its build folder; else the installed one. */
Path endgames_folder(const char *given);

/* NULL if memory is out or `stop`, which is optional, was set. NULL can be probed like an empty
 * set. */
CheckersEndgames *endgames_open(DraughtsVariant variant, const char *given_folder, int most_pieces,
                                bool logs_faults, const CheckersStopFlag *stop);

#endif
