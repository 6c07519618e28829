/* Colours as 0xAARRGGBB, not premultiplied. */
#ifndef SCENE_COLOUR_H
#define SCENE_COLOUR_H

#include <stdint.h>

typedef uint32_t Colour;

#define COLOUR_NONE 0x00000000U
#define COLOUR_BLACK 0xFF000000U
#define COLOUR_WHITE 0xFFFFFFFFU

/* An opacity outside 0 to 1 counts as the nearer of the two. */
static inline Colour colour_faded(Colour colour, float opacity)
{
    opacity = opacity < 0 ? 0 : opacity > 1 ? 1 : opacity;
    return (Colour)((float)(colour >> 24) * opacity) << 24 | (colour & 0xFFFFFFU);
}

/* From `a` at 0 to `b` at 1. */
static inline Colour colour_between(Colour a, Colour b, float part)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float from = (float)(a >> shift & 0xFFU);
        float to = (float)(b >> shift & 0xFFU);
        mixed |= (Colour)(from + (to - from) * part) << shift;
    }
    return mixed;
}

#endif
