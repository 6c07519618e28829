/* Typing a name. The letters are in the order of the alphabet, since keys of a finger's size leave
 * no room for a typewriter's rows on a small panel. */
#ifndef UI_SCREENS_OWNER_KEYBOARD_H
#define UI_SCREENS_OWNER_KEYBOARD_H

#include "ui/widgets/view.h"

typedef struct {
    const Setting *setting;
    SettingText typed;
    bool capital;
    int page;
} Keyboard;

Keyboard keyboard_open(const Settings *settings, const Setting *setting);
void keyboard_act(Keyboard *keyboard, const Language *language, Action action);

/* Leaves out the spaces at the end. */
void keyboard_finish(const Keyboard *keyboard, Settings *settings);

void keyboard_draw(const View *view, Rect room, const Keyboard *keyboard);

#endif
