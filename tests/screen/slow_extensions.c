/* Preloaded, this makes each X extension linger once it has let go of the display. */
#include <X11/Xlibint.h>
#include <X11/extensions/extutil.h>
#include <dlfcn.h>
#include <poll.h>

int XextRemoveDisplay(XExtensionInfo *extinfo, Display *dpy)
{
    int (*real)(XExtensionInfo *, Display *) = dlsym(RTLD_NEXT, "XextRemoveDisplay");
    int result = real(extinfo, dpy);
    poll(NULL, 0, 100);
    return result;
}
