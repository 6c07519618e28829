#include "base/cpu_dispatch.h"
#include "scene/sprites/texture.h"

static Tint shade_cloth(const Sprite *sprite, float x, float y)
{
    (void)sprite;
    uint32_t column = (uint32_t)x;
    uint32_t row = (uint32_t)y;
    float weave = lattice(column / 4, row, 1) + lattice(column, row / 4, 2);
    return tint_lit(tint_of(0x141B1D), 1 + 0.045F * weave, 0);
}

static Tint shade_round(const Sprite *sprite, float radius, float x, float y)
{
    float outside = length_of(x, y) - radius;
    if (sprite->blur)
        return tint_mask(smooth_step(0, (float)sprite->blur, -outside));
    float hole = sprite->stroke ? coverage(outside + (float)sprite->stroke) : 0;
    return tint_mask(coverage(outside) - hole);
}

static Tint shade_disc(const Sprite *sprite, float x, float y)
{
    float radius = (float)sprite->size / 2;
    return shade_round(sprite, radius, x - radius, y - radius);
}

/* Its last row and column are those of a straight edge, so that they can be stretched. */
static Tint shade_corner(const Sprite *sprite, float x, float y)
{
    float radius = (float)sprite->size - 1;
    return shade_round(sprite, radius, max_float(radius - x, 0), max_float(radius - y, 0));
}

/* `stroke` is the width of its shaft. The head is a triangle whose corners are a little rounded. */
static Tint shade_arrow(const Sprite *sprite, float x, float y)
{
    const float diagonal = 0.70711F;
    float shaft = (float)sprite->stroke;
    float size = (float)sprite->size;
    bool level = sprite->shape == SPRITE_LEVEL_ARROW;
    float along = level ? x : (x + y) * diagonal;
    float across = level ? fabsf(y - size / 2) : fabsf(x - y) * diagonal;
    float tip = (level ? size : size / diagonal) - shaft / 2;
    float base = tip - 2.3F * shaft;
    float head = max_float(base - along, 0.53F * (along - tip) + 0.85F * across);
    float stem = length_of(
        along - min_float(max_float(along, (float)sprite->variant + shaft), base), across);
    return tint_mask(coverage(min_float(head, stem - shaft / 2) - (float)sprite->blur));
}

static Tint shade_modules(const Sprite *sprite, float x, float y)
{
    int bit = (int)y * 8 / sprite->size * 8 + (int)x * 8 / sprite->size;
    return tint_mask(
        (float)((unsigned)(bit < 32 ? sprite->variant : sprite->stroke) >> bit % 32 & 1));
}

typedef struct {
    float from[2], to[2], radius;
} Stroke;

/* A solid hand that points upward, made of rounded strokes on a grid of 24. */
static const Stroke HAND[] = {{{8.5F, 3}, {8.5F, 15}, 1.8F},    /* the pointing finger */
                              {{12.4F, 10}, {12.4F, 15}, 1.7F}, /* three folded ones */
                              {{16.1F, 10.8F}, {16.1F, 15}, 1.7F},
                              {{19.6F, 12.2F}, {19.6F, 16}, 1.5F},
                              {{3.2F, 13}, {9, 19.5F}, 1.7F},       /* the thumb */
                              {{11.6F, 18}, {16.3F, 17.8F}, 4.8F}}; /* the palm */

static Tint shade_hand(const Sprite *sprite, float x, float y)
{
    float scale = (float)sprite->size / 24;
    float outside = INFINITY;
    for (const Stroke *s = HAND; s < HAND + sizeof HAND / sizeof *HAND; s++)
        outside = min_float(outside,
                            distance_to_segment(x / scale, y / scale, s->from, s->to) - s->radius);
    return tint_mask(coverage(outside * scale - (float)sprite->blur));
}

static float corner_coverage(const Sprite *sprite, int x, int y)
{
    float radius = (float)sprite->blur;
    float across = radius - 0.5F - (float)min_int(x, sprite->size - 1 - x);
    float down = radius - 0.5F - (float)min_int(y, sprite->stroke - 1 - y);
    return across > 0 && down > 0 ? coverage(length_of(across, down) - radius) : 1;
}

static void shade_image(const Sprite *sprite, Surface surface)
{
    for (int y = 0; y < sprite->stroke; y++) {
        for (int x = 0; x < sprite->size; x++) {
            uint8_t pixel[IMAGE_CHANNELS];
            image_sample(sprite->image, sprite->size, sprite->stroke, x, y, pixel);
            float alpha = (float)pixel[IMAGE_ALPHA] / 255 * corner_coverage(sprite, x, y);
            float scale = alpha / 255;
            *surface_pixel(surface, x, y) = tint_pixel(
                (Tint){(float)pixel[IMAGE_RED] * scale, (float)pixel[IMAGE_GREEN] * scale,
                       (float)pixel[IMAGE_BLUE] * scale, alpha});
        }
    }
}

void sprite_shade(const Sprite *sprite, uint32_t *pixels)
{
    static Shader *const shaders[] = {
        [SPRITE_CLOTH] = shade_cloth,       [SPRITE_DISC] = shade_disc,
        [SPRITE_CORNER] = shade_corner,     [SPRITE_ARROW] = shade_arrow,
        [SPRITE_LEVEL_ARROW] = shade_arrow, [SPRITE_HAND] = shade_hand,
        [SPRITE_MODULES] = shade_modules};
    ptrdiff_t width = sprite_bounds(sprite).width;
    ptrdiff_t height = sprite_bounds(sprite).height;
    const Surface turned[] = {{pixels, 1, width},
                              {pixels + width - 1, width, -1},
                              {pixels + width * height - 1, -1, -width},
                              {pixels + width * (height - 1), -width, 1}};
    if (sprite->shape == SPRITE_BOARD)
        TUNED_BEST(shade_board)(sprite, turned[sprite->turns]);
    else if (sprite->shape == SPRITE_PIECE)
        TUNED_BEST(shade_piece)(sprite, turned[sprite->turns]);
    else if (sprite->shape == SPRITE_ICON)
        shade_icon(sprite, turned[sprite->turns]);
    else if (sprite->shape == SPRITE_FACE)
        shade_portrait(sprite, turned[sprite->turns]);
    else if (sprite->shape == SPRITE_IMAGE)
        shade_image(sprite, turned[sprite->turns]);
    else
        surface_fill(turned[sprite->turns], (Rect){0, 0, sprite->size, sprite->size}, sprite,
                     shaders[sprite->shape]);
}
