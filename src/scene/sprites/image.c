#include "base/image.h"
#include "scene/sprites/shading.h"

static float corner_coverage(const Sprite *sprite, int x, int y)
{
    float radius = (float)sprite->blur;
    float across = radius - 0.5F - (float)min_int(x, sprite->size - 1 - x);
    float down = radius - 0.5F - (float)min_int(y, sprite->stroke - 1 - y);
    return across > 0 && down > 0 ? coverage(length_of(across, down) - radius) : 1;
}

void shade_image(const Sprite *sprite, Surface surface)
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
