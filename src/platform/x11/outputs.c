#include "platform/x11/outputs.h"

#include "platform/posix/log.h"
#include "scene/geometry.h"

#include <X11/extensions/Xrandr.h>
#include <X11/extensions/dpms.h>
#include <math.h>
#include <string.h>

enum { SMALLEST_DIAGONAL_MM = 100, LARGEST_DIAGONAL_MM = 3800 };

/* All zero if there is none. */
static XRRModeInfo find_mode(const XRRScreenResources *resources, RRMode id)
{
    for (int i = 0; i < resources->nmode; i++)
        if (resources->modes[i].id == id)
            return resources->modes[i];
    return (XRRModeInfo){0};
}

/* Gives the whole screen to one output, in its preferred mode, which is listed first, or else in
 * the next that works. A rotation from X's own configuration stays. */
static void switch_to(Display *display, XRRScreenResources *resources, RROutput output,
                      const XRROutputInfo *info, Rotation rotation)
{
    XGrabServer(display);
    for (int i = 0; i < resources->ncrtc; i++)
        XRRSetCrtcConfig(display, resources, resources->crtcs[i], CurrentTime, 0, 0, None,
                         RR_Rotate_0, NULL, 0);
    bool is_on = false;
    bool is_sideways = rotation & (RR_Rotate_90 | RR_Rotate_270);
    int width = 0;
    int height = 0;
    for (int i = 0; i < info->nmode && !is_on; i++) {
        XRRModeInfo mode = find_mode(resources, info->modes[i]);
        width = (int)(is_sideways ? mode.height : mode.width);
        height = (int)(is_sideways ? mode.width : mode.height);
        XRRSetScreenSize(display, DefaultRootWindow(display), width, height, width / 4, height / 4);
        is_on = XRRSetCrtcConfig(display, resources, info->crtcs[0], CurrentTime, 0, 0, mode.id,
                                 rotation, &output, 1) == RRSetConfigSuccess;
    }
    XUngrabServer(display);
    log_note("%s the monitor on %s at %dx%d", is_on ? "switched on" : "cannot switch on",
             info->name, width, height);
}

static bool is_built_in(const char *name)
{
    static const char *const ports[] = {"eDP", "LVDS", "DSI", "DPI"};
    for (size_t i = 0; i < sizeof ports / sizeof *ports; i++)
        if (strncmp(name, ports[i], strlen(ports[i])) == 0)
            return true;
    return false;
}

/* The kernel's HDMI-A-1, which `status` prints, is X's HDMI-1. */
static bool has_name(const char *name, const char *preference)
{
    static const char kernels[] = "HDMI-A-";
    char own[64];
    if (strncasecmp(preference, kernels, strlen(kernels)) != 0)
        return strcasecmp(name, preference) == 0;
    snprintf(own, sizeof own, "HDMI-%s", preference + strlen(kernels));
    return strcasecmp(name, own) == 0 || strcasecmp(name, preference) == 0;
}

typedef enum { RANK_NONE, RANK_BUILT_IN, RANK_EXTERNAL, RANK_PREFERRED } Rank;

static Rank rank_of(const XRROutputInfo *info, const char *preference, int *externals)
{
    if (!info || info->connection != RR_Connected || info->nmode == 0 || info->ncrtc == 0)
        return RANK_NONE;
    if (has_name(info->name, preference))
        return RANK_PREFERRED;
    if (is_built_in(info->name))
        return strcmp(preference, "built-in") == 0 ? RANK_PREFERRED : RANK_BUILT_IN;
    return ++*externals == 2 && strcmp(preference, "second") == 0 ? RANK_PREFERRED : RANK_EXTERNAL;
}

typedef struct {
    RROutput output;
    XRROutputInfo *info; /* NULL if no monitor is connected */
    int active;          /* how many outputs are, connected or not */
} Choice;

static Choice choose(Display *display, XRRScreenResources *resources, const char *preference)
{
    Choice choice = {0};
    Rank best = RANK_NONE;
    int externals = 0;
    for (int i = 0; resources && i < resources->noutput; i++) {
        XRROutputInfo *info = XRRGetOutputInfo(display, resources, resources->outputs[i]);
        choice.active += info && info->crtc != None;
        Rank rank = rank_of(info, preference, &externals);
        XRRFreeOutputInfo(rank > best ? choice.info : info);
        if (rank > best) {
            choice = (Choice){resources->outputs[i], info, choice.active};
            best = rank;
        }
    }
    return choice;
}

static bool is_same_monitor(MonitorId a, MonitorId b)
{
    return a.output == b.output && a.width == b.width && a.height == b.height &&
           a.dot_clock == b.dot_clock;
}

static bool offers_mode(const XRROutputInfo *info, RRMode mode)
{
    for (int i = 0; i < info->nmode; i++)
        if (info->modes[i] == mode)
            return true;
    return false;
}

/* Xorg arranges only the monitors that it finds as it starts, and spreads the screen over all of
 * them. A mode that it was given for a single monitor stays until that monitor is changed. */
static void arrange(Outputs *outputs)
{
    Display *display = outputs->display;
    XRRScreenResources *resources =
        XRRGetScreenResourcesCurrent(display, DefaultRootWindow(display));
    Choice choice = choose(display, resources, outputs->preference);
    if (choice.info) {
        XRRModeInfo preferred = find_mode(resources, choice.info->modes[0]);
        MonitorId monitor = {choice.output, preferred.width, preferred.height, preferred.dotClock};
        bool is_new = outputs->shown_on.output && !is_same_monitor(monitor, outputs->shown_on);
        XRRCrtcInfo *crtc =
            choice.info->crtc ? XRRGetCrtcInfo(display, resources, choice.info->crtc) : NULL;
        if (is_new || !crtc || choice.active > 1 || !offers_mode(choice.info, crtc->mode))
            switch_to(display, resources, choice.output, choice.info,
                      crtc ? crtc->rotation : RR_Rotate_0);
        outputs->shown_on = monitor;
        XRRFreeCrtcInfo(crtc);
    }
    XRRFreeOutputInfo(choice.info);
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
        !XRRQueryVersion(display, &major, &minor) || (major == 1 && minor < 5))
        return;
    outputs->first_event = first_event;
    XRRSelectInput(display, DefaultRootWindow(display), RROutputChangeNotifyMask);
}

void outputs_choose(Outputs *outputs, const char *preference)
{
    if (!outputs->owns_screen || !outputs->first_event ||
        strncmp(outputs->preference, preference, sizeof outputs->preference - 1) == 0)
        return;
    snprintf(outputs->preference, sizeof outputs->preference, "%s", preference);
    arrange(outputs);
}

bool outputs_follow(Outputs *outputs, const XEvent *event)
{
    if (!outputs->first_event || event->type != outputs->first_event + RRNotify)
        return false;
    if (outputs->preference[0])
        arrange(outputs);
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
    /* A monitor's own size is invented where its output reports none. */
    int count = 0;
    XRRMonitorInfo *monitors = XRRGetMonitors(display, DefaultRootWindow(display), True, &count);
    int diagonal = 0;
    for (int i = 0; resources && i < count; i++) {
        for (int j = 0; j < monitors[i].noutput && !diagonal; j++) {
            XRROutputInfo *info = XRRGetOutputInfo(display, resources, monitors[i].outputs[j]);
            diagonal = info ? believable_diagonal(info, width, height) : 0;
            XRRFreeOutputInfo(info);
        }
    }
    XRRFreeMonitors(monitors);
    XRRFreeScreenResources(resources);
    return diagonal;
}

static bool has_dpms(Display *display)
{
    int unused = 0;
    return DPMSQueryExtension(display, &unused, &unused) && DPMSCapable(display);
}

void outputs_stop_blanking(Display *display)
{
    XSetScreenSaver(display, 0, 0, DefaultBlanking, DefaultExposures);
    if (has_dpms(display))
        DPMSSetTimeouts(display, 0, 0, 0);
    outputs_set_power(display, true);
}

void outputs_set_power(Display *display, bool on)
{
    if (!has_dpms(display))
        return;
    DPMSEnable(display); /* a level cannot be forced otherwise */
    DPMSForceLevel(display, on ? DPMSModeOn : DPMSModeOff);
}
