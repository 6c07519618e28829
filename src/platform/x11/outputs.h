/* The monitor: how large it is, and lighting one that is plugged in late. */
#ifndef PLATFORM_X11_OUTPUTS_H
#define PLATFORM_X11_OUTPUTS_H

#include <X11/Xlib.h>
#include <stdbool.h>

typedef struct {
    Display *display;
    int first_event;  /* RandR's; 0 without version 1.3 */
    bool owns_screen; /* there is no desktop to arrange the monitors */
} Outputs;

void outputs_begin(Outputs *outputs, Display *display, bool owns_screen);

/* Whether the event told of a change of monitors. */
bool outputs_follow(Outputs *outputs, XEvent *event);

/* The diagonal of the monitor that shows the whole screen; 0 if it tells none that can be true. */
int outputs_diagonal_mm(const Outputs *outputs, int width, int height);

#endif
