/* Drawing a board with its pieces and marks. */
#ifndef UI_BOARD_DRAW_H
#define UI_BOARD_DRAW_H

#include "ui/board/board.h"
#include "ui/widgets/board_place.h"
#include "ui/widgets/view.h"

typedef struct {
    Route trail;             /* the last move */
    Route suggested;         /* with one square, only its piece is marked */
    Colour suggested_colour; /* COLOUR_NONE for that of a hint */
    Route crossed_out;       /* a move not to make */
    DraughtsSquares ringed;
    float alarm;    /* from 0 to 1, swells the rings */
    bool has_trays; /* without them, captured pieces fade where they stand */
    Point trays[2]; /* where each side's captures fly to */
    bool two_seats; /* the far side's crowns face the far seat */
    bool numbered;
} BoardExtras;

/* Pieces in the air may leave the board, so draw it after what lies around it. */
void board_draw(const View *view, const BoardPlace *place, const Board *board,
                const BoardExtras *extras);

/* How many of the pieces that `captor` has taken are not in its tray yet. */
int board_captures_under_way(const Board *board, CheckersSide captor, Millis now);

#endif
