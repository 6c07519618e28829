/* Switching the monitor off and on through DPMS. Without that extension these do nothing. */
#ifndef PLATFORM_X11_POWER_H
#define PLATFORM_X11_POWER_H

#include <X11/Xlib.h>
#include <stdbool.h>

/* Stops the server from blanking the screen by itself, and wakes it if it has. */
void power_take_charge(Display *display);

void power_switch(Display *display, bool on);

#endif
