/* Passing the English API's values to the general one. */
#ifndef CORE_ENGLISH_GENERAL_H
#define CORE_ENGLISH_GENERAL_H

#include "draughts/english.h"

/* Each points to a copy, which lasts to the end of the block. */
#define GENERAL_POSITION(position) ((const DraughtsPosition[]){draughts_from_position(position)})
#define GENERAL_MOVE(move) ((const DraughtsMove[]){draughts_from_move(move)})

#endif
