/* Where the parts of the game screen go, for any shape of screen. */
#ifndef UI_SCREENS_GAME_LAYOUT_H
#define UI_SCREENS_GAME_LAYOUT_H

#include "ui/widgets/board_place.h"
#include "ui/widgets/stage.h"

enum { CARD_NEAR, CARD_FAR };
enum { SLOT_HINT, SLOT_UNDO, SLOT_DRAW, SLOT_MENU, SLOTS };

/* With two seats, each has this same layout in its own view, less the far card. */
typedef struct {
    BoardPlace board;
    Rect notice;
    Rect cards[2];     /* the most that each may take */
    Rect tally;        /* may be empty */
    Rect result;       /* in place of the buttons, and of any card that it overlaps */
    Rect slots[SLOTS]; /* the hint's is empty if hints are off, or must go in the menu */
    Rect dialogs;      /* with two seats */
} GameLayout;

GameLayout game_layout(const Stage *stage, bool two_seats, CheckersSide near);

#endif
