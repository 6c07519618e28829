/* Dialogs. Texts given here are already translated. */
#ifndef UI_WIDGETS_DIALOG_H
#define UI_WIDGETS_DIALOG_H

#include "ui/widgets/button.h"

enum { DIALOG_MAX_BUTTONS = 16 };

typedef struct {
    const char *name;
    const char *title;
    const char *body;     /* or NULL */
    Millis guarded_until; /* one that opened by itself ignores touches until then */
    Button buttons[DIALOG_MAX_BUTTONS];
    int row_lengths[DIALOG_MAX_BUTTONS]; /* how many buttons each row has */
} Dialog;

/* It closes the seat's topmost overlay. */
Button done_button(const View *view);

/* Adds buttons in rows of `across`; the last row takes what is left. */
void dialog_add_rows(Dialog *dialog, const Button *buttons, int count, int across);

/* Centred on `over`, and kept within it where that can be done. It blocks only what it covers. */
void draw_dialog(const View *view, Rect over, const Dialog *dialog);

/* Centred on the view's own part of a table, or else on the whole screen. */
void draw_dialog_facing(const View *view, const Dialog *dialog);

/* At a table: as wide as `own` and standing on its bottom edge, with its buttons rearranged to
 * suit, so that it keeps out of the other player's way. */
void draw_dialog_at_seat(const View *view, Rect own, const Dialog *dialog);

/* A dialog's background, which blocks what lies under it. */
void draw_dialog_panel(const View *view, Rect rect);

/* Dims and blocks the whole screen. */
void dim_background(const View *view);

/* At a seat if `own` is its part of a shared screen; if that is NULL, alone on a dimmed screen. */
void draw_modal_dialog(const View *view, const Dialog *dialog, const Rect *own);

#endif
