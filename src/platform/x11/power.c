#include "platform/x11/power.h"

#include <X11/extensions/dpms.h>

static bool has_dpms(Display *display)
{
    int unused = 0;
    return DPMSQueryExtension(display, &unused, &unused) && DPMSCapable(display);
}

void power_take_charge(Display *display)
{
    XSetScreenSaver(display, 0, 0, DefaultBlanking, DefaultExposures);
    if (has_dpms(display))
        DPMSSetTimeouts(display, 0, 0, 0);
    power_switch(display, true);
}

void power_switch(Display *display, bool on)
{
    if (!has_dpms(display))
        return;
    DPMSEnable(display); /* a level cannot be forced otherwise */
    DPMSForceLevel(display, on ? DPMSModeOn : DPMSModeOff);
}
