/* The files in data/ that the build compiles in. Each ends with an added 0. */
#ifndef BASE_EMBEDDED_DATA_H
#define BASE_EMBEDDED_DATA_H

#include <stddef.h>

#define EMBEDDED(name)                                                                             \
    extern const unsigned char(name)[];                                                            \
    extern const size_t name##_SIZE

EMBEDDED(CHECKERS_WEIGHTS);
EMBEDDED(CHECKERS_BOOK);
EMBEDDED(CHECKERS_PUZZLES);
EMBEDDED(DRAUGHTS_WEIGHTS_INTERNATIONAL);
EMBEDDED(DRAUGHTS_WEIGHTS_BRAZILIAN);
EMBEDDED(DRAUGHTS_WEIGHTS_RUSSIAN);
EMBEDDED(DRAUGHTS_WEIGHTS_POOL);
EMBEDDED(DRAUGHTS_WEIGHTS_ITALIAN);
EMBEDDED(DRAUGHTS_WEIGHTS_SPANISH);
EMBEDDED(DRAUGHTS_WEIGHTS_TURKISH);

#endif
