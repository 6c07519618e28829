/* What the sprite shaders share. They all work upright, with the light at the top left. */
#ifndef SCENE_SPRITES_SHADING_H
#define SCENE_SPRITES_SHADING_H

#include "scene/sprite.h"

#include <math.h>
#include <stddef.h>

enum { RUN = 16 }; /* pixels that a vectorised loop shades side by side */

/* Premultiplied, each from 0 to 1. */
typedef struct {
    float red, green, blue, alpha;
} Tint;

/* Upright coordinates onto pixels that may be turned. */
typedef struct {
    uint32_t *origin;
    ptrdiff_t across, down;
} Surface;

/* The colour at a pixel's centre. */
typedef Tint Shader(const Sprite *sprite, float x, float y);

/* Sets every pixel of a sprite. */
typedef void Filler(const Sprite *sprite, Surface surface);

Filler shade_portrait, shade_icon;
Filler shade_board_plain, shade_board_avx2, shade_piece_plain, shade_piece_avx2;

/* Like fminf and fmaxf, which are slow calls because of their care for NaN. */
static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

/* For values within a million. It has no test, which the compiler could turn into a branch. */
static inline float clamp_unit(float value)
{
    return (fabsf(value) - fabsf(value - 1) + 1) / 2;
}

static inline float eased(float part)
{
    return part * part * (3 - 2 * part);
}

static inline float smooth_step(float from, float to, float value)
{
    return eased(clamp_unit((value - from) / (to - from)));
}

/* 1 at `centre`, falling smoothly to 0 at `width` to either side. */
static inline float bump(float value, float centre, float width)
{
    return smooth_step(width, 0, fabsf(value - centre));
}

static inline float length_of(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static inline float distance_to_segment(float x, float y, const float from[2], const float to[2])
{
    float dx = to[0] - from[0];
    float dy = to[1] - from[1];
    float part =
        clamp_unit(((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy + 1e-9F));
    return length_of(x - from[0] - dx * part, y - from[1] - dy * part);
}

/* How much of a pixel lies within an edge that is `outside` pixels away. */
static inline float coverage(float outside)
{
    return clamp_unit(0.5F - outside);
}

static inline Tint tint_of(uint32_t rgb)
{
    return (Tint){(float)(rgb >> 16 & 0xFFU) / 255, (float)(rgb >> 8 & 0xFFU) / 255,
                  (float)(rgb & 0xFFU) / 255, 1};
}

static inline Tint tint_between(Tint a, Tint b, float part)
{
    return (Tint){a.red + (b.red - a.red) * part, a.green + (b.green - a.green) * part,
                  a.blue + (b.blue - a.blue) * part, a.alpha + (b.alpha - a.alpha) * part};
}

/* An opaque colour under more or less light, with a white gleam on top. */
static inline Tint tint_lit(Tint tint, float light, float gleam)
{
    return (Tint){clamp_unit(tint.red * light + gleam), clamp_unit(tint.green * light + gleam),
                  clamp_unit(tint.blue * light + gleam), 1};
}

static inline Tint tint_mask(float opacity)
{
    return (Tint){opacity, opacity, opacity, opacity};
}

/* By way of int, for which x86 has a vector instruction. */
static inline uint32_t level_of(float part)
{
    return (uint32_t)(int)(part * 255 + 0.499F);
}

static inline uint32_t tint_pixel(Tint tint)
{
    return level_of(tint.alpha) << 24 | level_of(tint.red) << 16 | level_of(tint.green) << 8 |
           level_of(tint.blue);
}

enum { PIXEL_WHOLE = 256 }; /* a weight of one */

/* From `a` at a weight of 0 to `b` at PIXEL_WHOLE, two channels at a time. */
static inline uint32_t pixel_between(uint32_t a, uint32_t b, uint32_t weight)
{
    const uint32_t even = 0x00FF00FF;
    uint32_t red_blue = (a & even) * (PIXEL_WHOLE - weight) + (b & even) * weight;
    uint32_t alpha_green = (a >> 8 & even) * (PIXEL_WHOLE - weight) + (b >> 8 & even) * weight;
    return (red_blue >> 8 & even) | (alpha_green & ~even);
}

static inline uint32_t *surface_pixel(Surface surface, int x, int y)
{
    return surface.origin + x * surface.across + y * surface.down;
}

static inline void surface_clear(Surface surface, int size)
{
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            *surface_pixel(surface, x, y) = 0;
}

static inline void surface_fill(Surface surface, Rect area, const Sprite *sprite, Shader *shader)
{
    for (int y = area.y; y < rect_bottom(area); y++)
        for (int x = area.x; x < rect_right(area); x++)
            *surface_pixel(surface, x, y) =
                tint_pixel(shader(sprite, (float)x + 0.5F, (float)y + 0.5F));
}

#endif
