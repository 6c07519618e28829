/* Typing a line. The letters are in the order of the alphabet, since keys of a finger's size leave
 * no room for a typewriter's rows on a small panel. */
#ifndef UI_EDITORS_KEYBOARD_H
#define UI_EDITORS_KEYBOARD_H

#include "ui/editors/actions.h"
#include "ui/widgets/view.h"

typedef struct {
    SettingText typed;
    int most_letters;
    bool capital;
    int page;
    const char *prompt; /* in English, shown while nothing is typed; or NULL */
} Keyboard;

Keyboard keyboard_open(const char *text, int most_letters);
void keyboard_act(Keyboard *keyboard, const Language *language, Action action);

/* Leaves out the spaces at the end. */
SettingText keyboard_text(const Keyboard *keyboard);

/* With Cancel and Done above the keys, or without. */
void keyboard_draw_keys(const View *view, Rect room, const Keyboard *keyboard);
void keyboard_draw(const View *view, Rect room, const Keyboard *keyboard);

#endif
