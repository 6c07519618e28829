/* Small pictures of a board, and the arrows that boards of any size carry. */
#ifndef UI_WIDGETS_DIAGRAM_H
#define UI_WIDGETS_DIAGRAM_H

#include "draughts/move.h"
#include "ui/widgets/view.h"

/* Between the middles of two squares of that size, on a diagonal, a row or a column. It starts at
 * a piece's rim, or else at the tip of the arrow before. */
void draw_arrow(const View *view, Point from, Point to, int square, bool from_piece);

/* The whole board as it is set up, from the first mover's seat. */
void draw_small_board(const View *view, Rect room, DraughtsVariant variant);

/* The `side` by `side` squares of White's far left corner, with a move as arrows. */
void draw_diagram(const View *view, Rect room, int side, const DraughtsPosition *position,
                  const DraughtsMove *move);

#endif
