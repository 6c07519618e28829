/* The review's board, remarks, move list, graph and buttons, and where they go. */
#ifndef UI_SCREENS_REVIEW_DRAW_H
#define UI_SCREENS_REVIEW_DRAW_H

#include "ui/screens/review/state.h"
#include "ui/widgets/move_list.h"

typedef struct {
    BoardPlace board;
    Rect header, remarks, offers, moves, legend, graph, steps;
} ReviewLayout;

ReviewLayout review_layout(const Review *review, const Stage *stage);

/* `palette` may be NULL, if the list is not to be drawn. */
typedef struct {
    const Review *review;
    const Palette *palette;
} Listing;
MoveList review_move_list(const Listing *listing);

void review_draw(const View *view, const void *state);

#endif
