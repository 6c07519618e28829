/* A solid hand that points upward, made of rounded strokes on a grid of 24. */
#include "scene/sprites/shading.h"

typedef struct {
    float from[2], to[2], radius;
} Stroke;

static const Stroke STROKES[] = {{{8.5F, 3}, {8.5F, 15}, 1.8F},    /* the pointing finger */
                                 {{12.4F, 10}, {12.4F, 15}, 1.7F}, /* three folded ones */
                                 {{16.1F, 10.8F}, {16.1F, 15}, 1.7F},
                                 {{19.6F, 12.2F}, {19.6F, 16}, 1.5F},
                                 {{3.2F, 13}, {9, 19.5F}, 1.7F},       /* the thumb */
                                 {{11.6F, 18}, {16.3F, 17.8F}, 4.8F}}; /* the palm */

Tint shade_hand(const Sprite *sprite, float x, float y)
{
    float scale = (float)sprite->size / 24;
    float outside = INFINITY;
    for (const Stroke *s = STROKES; s < STROKES + sizeof STROKES / sizeof *STROKES; s++)
        outside =
            lesser(outside, distance_to_segment(x / scale, y / scale, s->from, s->to) - s->radius);
    return tint_mask(coverage(outside * scale - (float)sprite->blur));
}
