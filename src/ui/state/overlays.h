/* What lies over the screen for one seat. Only the topmost shows. */
#ifndef UI_STATE_OVERLAYS_H
#define UI_STATE_OVERLAYS_H

#include "ui/input/event.h"

enum { MOST_OVERLAYS = 4, NO_DIALOG = 0 };

typedef struct {
    bool is_picker; /* which any screen may open; otherwise a dialog of the screen's own */
    int which;
    Millis guarded_until; /* if it came unasked */
} Overlay;

typedef struct {
    int count;
    Overlay stack[MOST_OVERLAYS];
} Overlays;

/* On a full stack it takes the place of the topmost. */
static inline void overlays_push(Overlays *overlays, Overlay overlay)
{
    overlays->count = min_int(overlays->count + 1, MOST_OVERLAYS);
    overlays->stack[overlays->count - 1] = overlay;
}

static inline void overlays_pop(Overlays *overlays)
{
    overlays->count = max_int(overlays->count - 1, 0);
}

/* NULL if there is none. */
static inline const Overlay *overlays_top(const Overlays *overlays)
{
    return overlays->count ? &overlays->stack[overlays->count - 1] : NULL;
}

/* Which of the screen's own dialogs shows, or NO_DIALOG. */
static inline int overlays_dialog(const Overlays *overlays)
{
    const Overlay *top = overlays_top(overlays);
    return top && !top->is_picker ? top->which : NO_DIALOG;
}

#endif
