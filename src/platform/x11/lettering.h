/* Painting a scene's text with Xft. */
#ifndef PLATFORM_X11_LETTERING_H
#define PLATFORM_X11_LETTERING_H

#include "platform/x11/typeface.h"

#include <X11/Xft/Xft.h>

enum { LETTERING_FONTS = 32 };

typedef struct {
    FontKey key;
    XftFont *font;
    uint64_t last_used;
} OpenFont;

typedef struct {
    Display *display;
    Typeface *typeface;
    uint64_t uses;
    OpenFont fonts[LETTERING_FONTS];
} Lettering;

void lettering_begin(Lettering *lettering, Display *display, Typeface *typeface);

/* Closes every font. It can still be used afterwards. */
void lettering_clear(Lettering *lettering);

void lettering_paint(Lettering *lettering, const Node *node, const char *text, Picture ink,
                     Picture target);

#endif
