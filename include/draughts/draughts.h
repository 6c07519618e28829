/* The whole public API of libcheckers, which checkers/checkers.h describes. */
#ifndef DRAUGHTS_DRAUGHTS_H
#define DRAUGHTS_DRAUGHTS_H

#include "checkers/checkers.h"

#endif
