/* The files in data/ that the build compiles in. Each ends with an added 0. */
#ifndef BASE_EMBEDDED_DATA_H
#define BASE_EMBEDDED_DATA_H

#include <stddef.h>

extern const unsigned char CHECKERS_WEIGHTS[], CHECKERS_BOOK[], CHECKERS_PUZZLES[];
extern const size_t CHECKERS_WEIGHTS_SIZE, CHECKERS_BOOK_SIZE, CHECKERS_PUZZLES_SIZE;

#endif
