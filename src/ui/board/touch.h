/* What each gesture means on a board. */
#ifndef UI_BOARD_TOUCH_H
#define UI_BOARD_TOUCH_H

#include "ui/board/board.h"
#include "ui/widgets/board_place.h"

typedef enum { TOUCH_NOTHING, TOUCH_PICKED, TOUCH_HOPPED, TOUCH_MOVED, TOUCH_REFUSED } TouchKind;

/* After TOUCH_MOVED the whole move is in the entry, and the owner sets the next position. */
typedef struct {
    TouchKind kind;
    DraughtsRefusal refusal;
    InputResult result;
} Touch;

/* The gesture's points are in the same view as `place`. */
Touch board_touch(Board *board, const BoardPlace *place, const Gesture *gesture);

#endif
