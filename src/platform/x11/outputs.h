/* The monitors: which one shows the game, in which mode, how large it is, and its power. */
#ifndef PLATFORM_X11_OUTPUTS_H
#define PLATFORM_X11_OUTPUTS_H

#include <X11/Xlib.h>
#include <stdbool.h>

/* Tells one monitor from another as far as that matters: by its port and its preferred mode. */
typedef struct {
    XID output;
    unsigned width, height;
    unsigned long dot_clock;
} MonitorId;

typedef struct {
    Display *display;
    int first_event;     /* RandR's; 0 without version 1.3 */
    bool owns_screen;    /* there is no desktop to arrange the monitors */
    char preference[32]; /* as for outputs_choose; empty until that is called */
    MonitorId shown_on;
} Outputs;

void outputs_begin(Outputs *outputs, Display *display, bool owns_screen);

/* From now on one monitor has the whole screen, if the screen is ours. `preference` is "external",
 * "second", "built-in" or an output's name. */
void outputs_choose(Outputs *outputs, const char *preference);

/* Whether the event told of a change of monitors. */
bool outputs_follow(Outputs *outputs, const XEvent *event);

/* The diagonal of the monitor that shows the whole screen; 0 if it tells none that can be true. */
int outputs_diagonal_mm(const Outputs *outputs, int width, int height);

/* Stops the server from blanking the screen by itself, and wakes it if it has. */
void outputs_stop_blanking(Display *display);

/* Switches the monitor on or off through DPMS, if the server has that extension. */
void outputs_set_power(Display *display, bool on);

#endif
