/* A real window on which to paint the rig's screens. */
#ifndef SUPPORT_EASEL_H
#define SUPPORT_EASEL_H

#include "platform/x11/window.h"
#include "support/rig.h"

typedef struct {
    Typeface *typeface;
    GameWindow *window;
    int width, height;
    long screens; /* painted so far */
} Easel;

bool easel_open(Easel *easel);
void easel_close(Easel *easel);

/* Returns once the pixels are on the screen. */
void easel_paint(Easel *easel, const Rig *rig);

#endif
