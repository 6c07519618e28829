/* Noise and wood grain, inline so that the loops around them can be vectorised. */
#ifndef SCENE_SPRITES_TEXTURE_H
#define SCENE_SPRITES_TEXTURE_H

#include "scene/sprites/shading.h"

static inline float lattice(uint32_t x, uint32_t y, uint32_t seed)
{
    uint32_t mixed = x * 0x9E3779B1U + y * 0x85EBCA77U + seed * 0xC2B2AE3DU;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
    return (float)(int)(mixed >> 16) / 32768 - 1;
}

/* Smooth noise from -1 to 1, with features one unit apart. */
static inline float noise_at(float x, float y, uint32_t seed)
{
    /* Shifted to be positive, so that truncating is the same as rounding down. */
    x += 256;
    y += 256;
    uint32_t column = (uint32_t)(int)x;
    uint32_t row = (uint32_t)(int)y;
    float right = eased(x - (float)(int)x);
    float lower = eased(y - (float)(int)y);
    float top = lattice(column, row, seed) * (1 - right) + lattice(column + 1, row, seed) * right;
    float bottom =
        lattice(column, row + 1, seed) * (1 - right) + lattice(column + 1, row + 1, seed) * right;
    return top + (bottom - top) * lower;
}

/* The light and dark of sawn wood, about -1 to 1, for a piece about one unit wide. `pixel` is a
 * pixel's size in those units: finer fibres than that are left out. */
static inline float wood_grain(float along, float across, uint32_t seed, float pixel)
{
    float drift = noise_at(along * 0.9F, across * 1.7F, seed);
    float wavy = across + 0.07F * drift;
    float rings = noise_at(along * 0.5F, wavy * 13, seed + 1);
    float fibres = noise_at(along * 3.5F, wavy * min_float(70, 0.55F / pixel), seed + 2);
    return 0.3F * drift + 0.55F * rings + 0.45F * fibres;
}

#endif
