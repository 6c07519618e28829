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
    return shade_round(sprite, radius, greater(radius - x, 0), greater(radius - y, 0));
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
    float head = greater(base - along, 0.53F * (along - tip) + 0.85F * across);
    float stem =
        length_of(along - lesser(greater(along, (float)sprite->variant + shaft), base), across);
    return tint_mask(coverage(lesser(head, stem - shaft / 2) - (float)sprite->blur));
}

static Tint shade_modules(const Sprite *sprite, float x, float y)
{
    int bit = (int)y * 8 / sprite->size * 8 + (int)x * 8 / sprite->size;
    return tint_mask(
        (float)((unsigned)(bit < 32 ? sprite->variant : sprite->stroke) >> bit % 32 & 1));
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
