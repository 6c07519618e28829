/* The game's one window. No X type shows here, and only the main thread may call it. */
#ifndef PLATFORM_X11_WINDOW_H
#define PLATFORM_X11_WINDOW_H

#include "platform/text/typeface.h"
#include "ui/input/event.h"

enum { WINDOW_SMALLEST_SIDE = 240, WINDOW_LARGEST_SIDE = 8192 };

typedef struct {
    int width, height; /* 0 for the full screen */
    bool locked;       /* it cannot be closed, and it looks after the monitor itself */
} WindowOptions;

typedef enum { WINDOW_OPEN, WINDOW_CLOSED, WINDOW_LOST } WindowState;

typedef struct {
    int width, height;
    bool mapped, asleep;
} WindowFacts;

typedef struct GameWindow GameWindow;

/* NULL, with the cause logged, on failure. Its first event gives its size. */
GameWindow *window_open(const WindowOptions *options, Typeface *typeface);
/* For the end of the process, which alone closes the connection. */
void window_close(GameWindow *window);

WindowState window_state(const GameWindow *window);

/* Takes the next event, without its time, if one is waiting. */
bool window_next_event(GameWindow *window, Event *event);

/* Events can wait inside Xlib while the descriptor is quiet: ask this just before polling it. */
bool window_has_events(const GameWindow *window);
int window_descriptor(const GameWindow *window);

/* False while the window is not yet, or no longer, on the screen. */
bool window_show(GameWindow *window, const Scene *scene);

/* All zero if frames are not timed to the monitor. */
typedef struct {
    bool has_come;    /* for the latest frame, since the last window_show */
    Millis due_until; /* while it has not: after this, stop waiting for it */
} Refresh;

Refresh window_refresh(const GameWindow *window);

WindowFacts window_facts(const GameWindow *window);

/* Asks the X server, and waits for its answer. */
bool window_has_touch_panel(const GameWindow *window);

/* Whether an input device has come or gone since the last call. True at the first. */
bool window_take_device_news(GameWindow *window);

/* Switches a full screen's monitor off or on, unless it `stays_on` to show the black frame. The
 * server wakes it at any input, even a nudge of the mouse, so while it should sleep say so again
 * from time to time. */
void window_set_asleep(GameWindow *window, bool asleep, bool stays_on);

/* Which monitor a locked full screen takes, as the setting `monitor` has it. */
void window_choose_monitor(GameWindow *window, const char *preference);

/* Returns only once the X server has answered. */
void window_ping(const GameWindow *window);

#endif
