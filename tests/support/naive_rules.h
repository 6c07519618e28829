/* The rules written a second time, on an array of letters, sharing no code or table with the
 * core. */
#ifndef SUPPORT_NAIVE_RULES_H
#define SUPPORT_NAIVE_RULES_H

#include "draughts/position.h"

typedef struct {
    char text[72];
    DraughtsPosition after;
    bool by_king;
    char victims[24]; /* in order: '1' for a man and '2' for a king */
    uint8_t victim_cells[24];
} NaiveMove;

/* Too large for the stack. */
typedef struct {
    int count;
    NaiveMove moves[1 << 13];
} NaiveMoves;

/* Every legal path. */
void naive_moves(const DraughtsPosition *position, NaiveMoves *found);

#endif
