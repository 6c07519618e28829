/* What a wrong move costs, as play to be shown on the board. */
#ifndef UI_SCREENS_LESSON_COST_H
#define UI_SCREENS_LESSON_COST_H

#include "ui/board/replay.h"

typedef enum {
    COST_CHANCE, /* nothing is lost at once, and the line is the other side's reply */
    COST_KING,   /* the other side crowns a man */
    COST_PIECE,  /* it captures */
} CostKind;

typedef struct {
    CostKind kind;
    Line line;
} Cost;

/* `position` is the one after the move. It looks three plies ahead and then at captures, which in a
 * lesson's position is too little work to hand to the computer's thread. */
Cost cost_of(const DraughtsPosition *position);

#endif
