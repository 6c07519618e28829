#include "platform/x11/outputs.h"

#include "platform/posix/log.h"
#include "scene/geometry.h"

#include <X11/extensions/Xrandr.h>
#include <math.h>

enum { SMALLEST_DIAGONAL_MM = 100, LARGEST_DIAGONAL_MM = 3800 };

static const XRRModeInfo *find_mode(const XRRScreenResources *resources, RRMode id)
{
    for (int i = 0; i < resources->nmode; i++)
        if (resources->modes[i].id == id)
            return &resources->modes[i];
    return NULL;
}

/* Gives the whole screen to one output, in its preferred mode, which is listed first. */
static void light(Display *display, XRRScreenResources *resources, RROutput output,
                  const XRROutputInfo *info)
{
    const XRRModeInfo *mode = find_mode(resources, info->modes[0]);
    if (!mode)
        return;
    XGrabServer(display);
    for (int i = 0; i < resources->ncrtc; i++)
        XRRSetCrtcConfig(display, resources, resources->crtcs[i], CurrentTime, 0, 0, None,
                         RR_Rotate_0, NULL, 0);
    int width = (int)mode->width;
    int height = (int)mode->height;
    XRRSetScreenSize(display, DefaultRootWindow(display), width, height, width / 4, height / 4);
    Status status = XRRSetCrtcConfig(display, resources, info->crtcs[0], CurrentTime, 0, 0,
                                     mode->id, RR_Rotate_0, &output, 1);
    XUngrabServer(display);
    log_note("%s the monitor on %s at %dx%d",
             status == RRSetConfigSuccess ? "switched on" : "cannot switch on", info->name, width,
             height);
}

/* Xorg lights only the monitors that it finds as it starts. */
static void light_if_all_are_dark(Display *display)
{
    XRRScreenResources *resources =
        XRRGetScreenResourcesCurrent(display, DefaultRootWindow(display));
    XRROutputInfo *dark = NULL;
    RROutput dark_output = None;
    bool any_lit = false;
    for (int i = 0; resources && i < resources->noutput; i++) {
        XRROutputInfo *info = XRRGetOutputInfo(display, resources, resources->outputs[i]);
        bool connected = info && info->connection == RR_Connected;
        any_lit |= connected && info->crtc != None;
        if (connected && !dark && info->nmode > 0 && info->ncrtc > 0) {
            dark = info;
            dark_output = resources->outputs[i];
        } else {
            XRRFreeOutputInfo(info);
        }
    }
    if (dark && !any_lit)
        light(display, resources, dark_output, dark);
    XRRFreeOutputInfo(dark);
    XRRFreeScreenResources(resources);
}

void outputs_begin(Outputs *outputs, Display *display, bool owns_screen)
{
    *outputs = (Outputs){.display = display, .owns_screen = owns_screen};
    int first_event = 0;
    int unused = 0;
    int major = 0;
    int minor = 0;
    if (!XRRQueryExtension(display, &first_event, &unused) ||
        !XRRQueryVersion(display, &major, &minor) || (major == 1 && minor < 3))
        return;
    outputs->first_event = first_event;
    XRRSelectInput(display, DefaultRootWindow(display), RROutputChangeNotifyMask);
    if (owns_screen)
        light_if_all_are_dark(display);
}

bool outputs_follow(Outputs *outputs, XEvent *event)
{
    if (!outputs->first_event || event->type != outputs->first_event + RRNotify)
        return false;
    if (outputs->owns_screen)
        light_if_all_are_dark(outputs->display);
    return true;
}

/* Projectors and cheap panels report nothing, or their aspect ratio in place of a size. */
static int believable_diagonal(const XRROutputInfo *info, int width, int height)
{
    int longer = max_int((int)info->mm_width, (int)info->mm_height);
    int shorter = min_int((int)info->mm_width, (int)info->mm_height);
    int diagonal = (int)hypot(longer, shorter);
    if (shorter == 0 || diagonal < SMALLEST_DIAGONAL_MM || diagonal > LARGEST_DIAGONAL_MM ||
        (longer == 160 && (shorter == 90 || shorter == 100)))
        return 0;
    double stretch = (double)longer * min_int(width, height) / shorter / max_int(width, height);
    return stretch > 0.85 && stretch < 1.15 ? diagonal : 0;
}

int outputs_diagonal_mm(const Outputs *outputs, int width, int height)
{
    Display *display = outputs->display;
    if (!outputs->first_event)
        return 0;
    XRRScreenResources *resources =
        XRRGetScreenResourcesCurrent(display, DefaultRootWindow(display));
    int diagonal = 0;
    for (int i = 0; resources && i < resources->noutput && !diagonal; i++) {
        XRROutputInfo *info = XRRGetOutputInfo(display, resources, resources->outputs[i]);
        if (info && info->crtc != None)
            diagonal = believable_diagonal(info, width, height);
        XRRFreeOutputInfo(info);
    }
    XRRFreeScreenResources(resources);
    return diagonal;
}
