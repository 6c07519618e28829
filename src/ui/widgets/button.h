/* Labels, buttons and dialogs. Texts given here are already translated. */
#ifndef UI_WIDGETS_BUTTON_H
#define UI_WIDGETS_BUTTON_H

#include "ui/widgets/actions.h"
#include "ui/widgets/view.h"

typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY, BUTTON_CHOSEN, BUTTON_QUIET } ButtonLook;

/* With no action it is shown as unavailable. */
typedef struct {
    const char *id;
    const char *text;
    Icon icon;
    Action action;
    ButtonLook look;
    const char *detail; /* a value shown under the text, or NULL */
} Button;

void draw_label(const View *view, const char *id, Rect rect, TextStyle style, const char *text);
void draw_icon(const View *view, Point centre, int size, Icon icon, Colour colour);

/* A piece as a picture outside the board; `piece` is made of PIECE_ flags. */
void draw_token(const View *view, Point centre, int size, int piece);

void draw_button(const View *view, Rect rect, const Button *button);

/* A button without its content, for the caller to fill. Returns the colour to fill it in. */
Colour draw_button_face(const View *view, Rect rect, const Button *button);

enum { DIALOG_MOST_BUTTONS = 16 };

typedef struct {
    const char *name;
    const char *title;
    const char *body;     /* or NULL */
    Millis guarded_until; /* if it came unasked */
    int token_count;
    int tokens[2]; /* pieces shown above the title */
    Button buttons[DIALOG_MOST_BUTTONS];
    int row_lengths[DIALOG_MOST_BUTTONS]; /* how many buttons each row has */
} Dialog;

/* Adds buttons in rows of `across`; the last row takes what is left. */
void dialog_add_rows(Dialog *dialog, const Button *buttons, int count, int across);

/* Centred on `over`, and kept within it where that can be done. It blocks only what it covers. */
void draw_dialog(const View *view, Rect over, const Dialog *dialog);

/* At a table: as wide as `own` and standing on its bottom edge, with its buttons rearranged to
 * suit, so that it keeps out of the other player's way. */
void draw_dialog_at_seat(const View *view, Rect own, const Dialog *dialog);

/* Dims and blocks the whole screen. */
void draw_veil(const View *view);

#endif
