/* Filling in a CheckersError. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "checkers/error.h"

#include <stdbool.h>

/* Returns false, so that a failing function can `return checkers_fail(...)`. */
__attribute__((format(printf, 2, 3))) bool checkers_fail(CheckersError *error, const char *format,
                                                         ...);

#endif
