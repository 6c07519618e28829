/* The dialogs in which visitors make their choices, on the home screen or in a game. */
#ifndef UI_PICKERS_PICKERS_H
#define UI_PICKERS_PICKERS_H

#include "ui/widgets/button.h"

typedef enum {
    PICKER_NONE,
    PICKER_LANGUAGE,
    PICKER_AIDS,
    PICKER_OPTIONS,
    PICKER_COACH,
    PICKER_RULES,
    PICKER_STORY,
    PICKER_TAKE_HOME
} Picker;

/* The button that opens a picker. Its text may be kept in `*words`. */
Button picker_button(const View *view, Picker picker, Phrase *words);

Button picker_done_button(const View *view);

/* Draws the first three. If someone in the other seat may be using the screen too, `own` is this
 * seat's part of it. */
void picker_draw(const View *view, Picker picker, const Rect *own);
void picker_draw_dialog(const View *view, const Dialog *dialog, const Rect *own);

#endif
