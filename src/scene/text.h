/* Setting text in a rectangle: wrapped at spaces, and made smaller until it fits. */
#ifndef SCENE_TEXT_H
#define SCENE_TEXT_H

#include "scene/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE } Align;

typedef struct {
    int size, least; /* it shrinks from the one towards the other */
    Weight weight;
    Colour colour;
    Align align;
} TextStyle;

/* Centred from top to bottom. Text that cannot fit is cut short and counted as an overflow. */
void text_draw(const Canvas *canvas, Rect rect, TextStyle style, const char *text);

bool text_fits(const Canvas *canvas, Rect rect, TextStyle style, const char *text);

/* The room that text_draw would use, at the rectangle's top left. */
Rect text_extent(const Canvas *canvas, Rect rect, TextStyle style, const char *text);

#endif
