#include "platform/x11/window.h"

#include "platform/posix/log.h"
#include "platform/x11/input.h"
#include "platform/x11/outputs.h"
#include "platform/x11/painter.h"

#include <X11/Xatom.h>
#include <X11/Xproto.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <stdlib.h>
#include <string.h>

enum { ERRORS_LOGGED = 10 };
enum { PROTOCOLS, DELETE_WINDOW, STATE, STATE_FULLSCREEN, ATOMS };

struct GameWindow {
    WindowOptions options;
    Display *display;
    Window id;
    Atom atoms[ATOMS];
    WindowState state;
    int width, height;
    int painted_width, painted_height;
    bool size_changed, mapped, asleep, monitor_is_off, has_refreshed;
    Outputs outputs;
    Input input;
    Presenter presenter;
    Painter *painter;
};

/* Xlib's own handler would end the game over one failed request. */
static int on_request_error(Display *display, XErrorEvent *error)
{
    static int logged;
    /* Focus fails harmlessly if the window was hidden meanwhile. */
    if (error->request_code == X_SetInputFocus || logged == ERRORS_LOGGED)
        return 0;
    logged++;
    char cause[128];
    XGetErrorText(display, error->error_code, cause, sizeof cause);
    log_note("the X server refused request %d.%d: %s", error->request_code, error->minor_code,
             cause);
    return 0;
}

static int on_connection_error(Display *display)
{
    (void)display;
    return 0;
}

static void on_connection_lost(Display *display, void *window)
{
    (void)display;
    ((GameWindow *)window)->state = WINDOW_LOST;
}

static bool connect_to_server(GameWindow *window)
{
    const char *name = XDisplayName(NULL);
    if (!*name)
        return log_failure("there is no display: DISPLAY is not set. Start the game from a "
                           "desktop, or with \"make run\" from a text console");
    window->display = XOpenDisplay(NULL);
    if (!window->display)
        return log_failure("cannot open the display \"%s\": is an X server running there, and "
                           "may this user use it?",
                           name);
    XSetErrorHandler(on_request_error);
    XSetIOErrorHandler(on_connection_error);
    XSetIOErrorExitHandler(window->display, on_connection_lost, window);
    return true;
}

static bool is_full_screen(const GameWindow *window)
{
    return window->options.width == 0;
}

static void tell_window_manager(GameWindow *window)
{
    Display *display = window->display;
    char *names[ATOMS] = {(char[]){"WM_PROTOCOLS"}, (char[]){"WM_DELETE_WINDOW"},
                          (char[]){"_NET_WM_STATE"}, (char[]){"_NET_WM_STATE_FULLSCREEN"}};
    XInternAtoms(display, names, ATOMS, False, window->atoms);
    XStoreName(display, window->id, "Checkers");
    XSetClassHint(display, window->id,
                  &(XClassHint){(char[]){"checkers-kiosk"}, (char[]){"Checkers-kiosk"}});
    XSetWMHints(display, window->id, &(XWMHints){.flags = InputHint, .input = True});
    XSetWMNormalHints(display, window->id,
                      &(XSizeHints){.flags = PMinSize,
                                    .min_width = WINDOW_SMALLEST_SIDE,
                                    .min_height = WINDOW_SMALLEST_SIDE});
    XSetWMProtocols(display, window->id, &window->atoms[DELETE_WINDOW], 1);
    if (is_full_screen(window))
        XChangeProperty(display, window->id, window->atoms[STATE], XA_ATOM, 32, PropModeReplace,
                        (unsigned char *)&window->atoms[STATE_FULLSCREEN], 1);
}

static void create(GameWindow *window)
{
    Display *display = window->display;
    Window root = DefaultRootWindow(display);
    window->width = window->options.width;
    window->height = window->options.height;
    if (is_full_screen(window)) {
        outputs_begin(&window->outputs, display, window->options.locked);
        if (window->options.locked)
            outputs_stop_blanking(display);
        /* Listen first, then ask, so that no change of size can slip between. */
        XSelectInput(display, root, StructureNotifyMask);
        XWindowAttributes screen = {0};
        XGetWindowAttributes(display, root, &screen);
        window->width = screen.width;
        window->height = screen.height;
    }
    window->size_changed = true;
    /* With no background, the server never flashes a colour before we paint. */
    window->id =
        XCreateWindow(display, root, 0, 0, (unsigned)window->width, (unsigned)window->height, 0,
                      CopyFromParent, InputOutput, CopyFromParent, 0, NULL);
    long pointer = input_begin(&window->input, display, window->id, !is_full_screen(window));
    XSelectInput(display, window->id, pointer | ExposureMask | StructureNotifyMask | KeyPressMask);
    tell_window_manager(window);
}

GameWindow *window_open(const WindowOptions *options, Typeface *typeface)
{
    GameWindow *window = calloc(1, sizeof *window);
    if (!window) {
        log_note("out of memory");
        return NULL;
    }
    window->options = *options;
    if (connect_to_server(window)) {
        create(window);
        presenter_begin(&window->presenter, window->display, window->id);
        window->painter = painter_create(&window->presenter, typeface);
    }
    if (!window->painter) {
        window_close(window);
        return NULL;
    }
    XMapRaised(window->display, window->id);
    return window;
}

void window_close(GameWindow *window)
{
    if (!window)
        return;
    /* Xlib's extensions are not safe to call on a dead connection; the process is ending anyway. */
    if (window->display && window->state != WINDOW_LOST) {
        window_set_asleep(window, false, true);
        painter_destroy(window->painter);
        presenter_end(&window->presenter);
        /* Not XCloseDisplay. It reads events after the extensions have let go, and one of theirs,
         * such as a touch or a refresh, then deadlocks Xlib. */
        XSync(window->display, True);
    }
    free(window);
}

WindowState window_state(const GameWindow *window)
{
    return window->state;
}

static void on_configure(GameWindow *window, const XConfigureEvent *change)
{
    /* The screen itself. An earlier resize may still be on its way, so our size proves nothing. */
    if (change->window != window->id) {
        XMoveResizeWindow(window->display, window->id, 0, 0, (unsigned)change->width,
                          (unsigned)change->height);
        return;
    }
    if (change->width == window->width && change->height == window->height)
        return;
    window->width = change->width;
    window->height = change->height;
    window->size_changed = true;
}

/* With no window manager, nobody else gives out the keyboard. */
static void take_focus_if_unmanaged(const GameWindow *window)
{
    XWindowAttributes root = {0};
    XGetWindowAttributes(window->display, DefaultRootWindow(window->display), &root);
    if (!(root.all_event_masks & SubstructureRedirectMask))
        XSetInputFocus(window->display, window->id, RevertToPointerRoot, CurrentTime);
}

static bool asks_to_close(const GameWindow *window, XEvent *raw)
{
    if (raw->type == KeyPress)
        return raw->xkey.state & ControlMask && XLookupKeysym(&raw->xkey, 0) == XK_q;
    return raw->type == ClientMessage && raw->xclient.message_type == window->atoms[PROTOCOLS] &&
           (Atom)raw->xclient.data.l[0] == window->atoms[DELETE_WINDOW];
}

static bool translate_event(GameWindow *window, XEvent *raw, Event *event)
{
    if (raw->type == DestroyNotify || (!window->options.locked && asks_to_close(window, raw)))
        window->state = WINDOW_CLOSED;
    window->size_changed |= outputs_follow(&window->outputs, raw);
    Presented presented = presenter_follow(&window->presenter, raw);
    window->has_refreshed |= presented == PRESENTED_LATEST;
    if (presented == PRESENTED_STALE)
        painter_expose(window->painter, (Rect){0, 0, window->width, window->height});
    switch (raw->type) {
    case Expose:
        painter_expose(window->painter, (Rect){raw->xexpose.x, raw->xexpose.y, raw->xexpose.width,
                                               raw->xexpose.height});
        return false;
    case ConfigureNotify:
        on_configure(window, &raw->xconfigure);
        return false;
    case MapNotify:
        window->mapped = true;
        take_focus_if_unmanaged(window);
        return false;
    case UnmapNotify:
        window->mapped = false;
        *event = (Event){.kind = EVENT_FINGERS_LOST};
        return true;
    default:
        return input_translate(&window->input, raw, event);
    }
}

bool window_has_events(const GameWindow *window)
{
    return window->state == WINDOW_OPEN && (window->size_changed || XPending(window->display) > 0);
}

/* One change of monitors comes as several events, most of which leave the pixels as they are. */
static Event resize_event(GameWindow *window)
{
    if (window->width != window->painted_width || window->height != window->painted_height)
        painter_resize(window->painter, window->width, window->height);
    window->painted_width = window->width;
    window->painted_height = window->height;
    window->size_changed = false;
    return (Event){.kind = EVENT_RESIZE,
                   .width = window->width,
                   .height = window->height,
                   .diagonal_mm =
                       outputs_diagonal_mm(&window->outputs, window->width, window->height)};
}

bool window_next_event(GameWindow *window, Event *event)
{
    while (window_has_events(window)) {
        if (window->size_changed) {
            *event = resize_event(window);
            return true;
        }
        XEvent raw;
        XNextEvent(window->display, &raw);
        if (translate_event(window, &raw, event))
            return true;
    }
    return false;
}

int window_descriptor(const GameWindow *window)
{
    return ConnectionNumber(window->display);
}

bool window_show(GameWindow *window, const Scene *scene)
{
    if (!window->mapped || window->state != WINDOW_OPEN)
        return false;
    window->has_refreshed = false;
    painter_paint(window->painter, scene);
    return true;
}

Refresh window_refresh(const GameWindow *window)
{
    return (Refresh){window->has_refreshed, presenter_waits_until(&window->presenter)};
}

void window_choose_monitor(GameWindow *window, const char *preference)
{
    if (window->state == WINDOW_OPEN)
        outputs_choose(&window->outputs, preference);
}

void window_ping(const GameWindow *window)
{
    XSync(window->display, False);
}

WindowFacts window_facts(const GameWindow *window)
{
    return (WindowFacts){window->width, window->height, window->mapped, window->asleep};
}

bool window_has_touch_panel(const GameWindow *window)
{
    return window->state != WINDOW_LOST && window->input.xi_opcode &&
           devices_include_panel(window->display);
}

bool window_take_device_news(GameWindow *window)
{
    bool has_news = window->input.has_device_news;
    window->input.has_device_news = false;
    return has_news;
}

void window_set_asleep(GameWindow *window, bool asleep, bool stays_on)
{
    bool off = asleep && !stays_on;
    if (is_full_screen(window) && window->state != WINDOW_LOST && (off || window->monitor_is_off))
        outputs_set_power(window->display, !off);
    window->asleep = asleep;
    window->monitor_is_off = off;
}
