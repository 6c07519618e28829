/* A move as it is typed. */
#ifndef UI_SHELL_TYPING_H
#define UI_SHELL_TYPING_H

#include "ui/widgets/view.h"

enum { TYPING_SIZE = 3 * DRAUGHTS_MAX_PATH };

typedef struct {
    char text[TYPING_SIZE];
} Typing;

/* Any sign between squares becomes a dash. What does not fit is dropped. */
void typing_add(Typing *typing, char character);
void typing_delete(Typing *typing);

/* The squares to tap, as a path; its length is 0 if something typed is not a square. A capture
 * given by its ends comes back whole. */
DraughtsMove typing_path(const Typing *typing, const DraughtsPosition *position);

/* Over the middle of the board. */
void typing_draw(const View *view, const Typing *typing);

#endif
