/* Preloaded, this plugs monitors into the dummy X server's outputs. The file that MONITORS names
 * has a line for each: the output, what to call it, and the width of its preferred mode. */
#include <X11/extensions/Xrandr.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void prefer(const XRRScreenResources *resources, XRROutputInfo *info, unsigned width)
{
    for (int i = 0; i < info->nmode * resources->nmode; i++) {
        RRMode *own = &info->modes[i % info->nmode];
        const XRRModeInfo *mode = &resources->modes[i / info->nmode];
        if (*own == mode->id && mode->width == width && strstr(mode->name, "test")) {
            *own = info->modes[0];
            info->modes[0] = mode->id;
        }
    }
}

XRROutputInfo *XRRGetOutputInfo(Display *dpy, XRRScreenResources *resources, RROutput output)
{
    __typeof__(XRRGetOutputInfo) *real = dlsym(RTLD_NEXT, "XRRGetOutputInfo");
    XRROutputInfo *info = real(dpy, resources, output);
    FILE *file = fopen(getenv("MONITORS"), "r");
    info->connection = RR_Disconnected;
    for (char own[16], name[16], width[16];
         fscanf(file, "%15s %15s %15s", own, name, width) == 3;) {
        if (strcmp(own, info->name) == 0 && strlen(name) <= strlen(own)) {
            info->connection = RR_Connected;
            memcpy(info->name, name, strlen(name) + 1);
            prefer(resources, info, (unsigned)strtoul(width, NULL, 10));
        }
    }
    fclose(file);
    return info;
}
