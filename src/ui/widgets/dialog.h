/* Dialogs. Texts given here are already translated. */
#ifndef UI_WIDGETS_DIALOG_H
#define UI_WIDGETS_DIALOG_H

#include "ui/widgets/layout.h"

enum { DIALOG_MAX_BUTTONS = 20 };

/* One of a title, a few words and buttons. */
typedef struct {
    const char *name;
    const char *title;
    const char *body;     /* or NULL */
    Millis guarded_until; /* one that opened by itself ignores touches until then */
    bool is_keypad;       /* its digits run from the left in any language */
    Button buttons[DIALOG_MAX_BUTTONS];
    int row_lengths[DIALOG_MAX_BUTTONS]; /* how many buttons each row has, where there is room */
} Dialog;

/* These close the seat's topmost overlay. */
Button done_button(const View *view);
Button back_button(const View *view);

/* Asks before something that is hard to take back. Its second button cancels, and stands out. */
Dialog dialog_question(const View *view, const char *name, const char *title, const char *body,
                       const char *yes, Action action);

/* Adds buttons in rows of `across`; the last row takes what is left. */
void dialog_add_rows(Dialog *dialog, const Button *buttons, int count, int across);

/* Centred on `over`, and kept within it where that can be done. It blocks only what it covers. */
void draw_dialog(const View *view, Rect over, const Dialog *dialog);

/* Centred on the view's own part of a table, or else on the whole screen. */
void draw_dialog_facing(const View *view, const Dialog *dialog);

/* At a seat if `own` is its part of a shared screen: as wide as that and standing on its bottom
 * edge, out of the other player's way. If `own` is NULL, alone on a dimmed screen. */
void draw_modal_dialog(const View *view, const Dialog *dialog, const Rect *own);

/* For one with other contents: add them to the column that the first returns. `widest` is in
 * units, and `own` is as above. */
Box *dialog_begin(Layout *layout, const View *view, const char *title);
void dialog_draw(Layout *layout, const char *name, float widest, const Rect *own);

/* The same, placed as by draw_dialog_facing. */
void dialog_draw_facing(Layout *layout, const char *name, float widest);

/* The most room that its contents can have, title and buttons included. */
Rect dialog_room(const View *view, float widest, const Rect *own);

/* A dialog's background, which blocks what lies under it. */
void draw_dialog_panel(const View *view, Rect rect);

/* Dims and blocks the whole screen. */
void dim_background(const View *view);

#endif
