/* Labels, pictures and buttons. Texts given here are already translated. */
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
    Role role;
    const char *brief; /* shown where the text would not fit, or NULL */
} Button;

/* A name over its value. It looks chosen while it `is_set`. */
Button button_with_value(const char *id, const char *name, Action action, bool is_set,
                         const char *value);

void draw_label(const View *view, const char *id, Rect rect, TextStyle style, const char *text);
void draw_icon(const View *view, Point centre, int size, Icon icon, Colour colour);

/* A piece as a picture outside the board; `piece` is made of PIECE_ flags. */
void draw_piece_icon(const View *view, Point centre, int size, int piece);

void draw_button(const View *view, Rect rect, const Button *button);

/* A button without its content, for the caller to fill. Returns the colour to fill it in. */
Colour draw_button_face(const View *view, Rect rect, const Button *button);

#endif
