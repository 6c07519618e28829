/* Touches, the mouse and keys, as the UI's events. */
#ifndef PLATFORM_X11_INPUT_H
#define PLATFORM_X11_INPUT_H

#include "ui/event.h"

#include <X11/Xlib.h>

typedef struct {
    Display *display;
    Window window;
    int xi_opcode; /* 0 without XInput 2.2 */
    Cursor blank;
    bool pointer_shown;
    bool button_down;
    int hovers;
} Input;

/* Returns the core events that the window must select for it. */
long input_begin(Input *input, Display *display, Window window, bool show_pointer);

/* Whether `raw` meant anything to the UI. The event's time is left for the caller. */
bool input_translate(Input *input, XEvent *raw, Event *event);

#endif
