#include "base/image.h"

#include <math.h>

Image image_oriented(Image image, int orientation)
{
    if (orientation >= 5 && orientation <= 8)
        image = (Image){image.origin, image.height, image.width, image.down, image.across};
    if (orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7) {
        image.origin = image_pixel(&image, image.width - 1, 0);
        image.across = -image.across;
    }
    if (orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8) {
        image.origin = image_pixel(&image, 0, image.height - 1);
        image.down = -image.down;
    }
    return image;
}

typedef struct {
    float from, to;
} Span;

/* It is never less than a pixel, so that enlarging blends the neighbours. */
static Span span_of(int place, int scaled, int original)
{
    float scale = (float)original / (float)scaled;
    float centre = ((float)place + 0.5F) * scale;
    float reach = fmaxf(scale, 1) / 2;
    return (Span){fmaxf(centre - reach, 0), fminf(centre + reach, (float)original)};
}

static float share_of(Span span, int place)
{
    float start = (float)place;
    return (span.to < start + 1 ? span.to : start + 1) - (span.from > start ? span.from : start);
}

/* Colours weigh by their opacity, or what is hidden in clear pixels would fringe the edges. */
void image_sample(const Image *image, int width, int height, int x, int y,
                  uint8_t pixel[IMAGE_CHANNELS])
{
    Span across = span_of(x, width, image->width);
    Span down = span_of(y, height, image->height);
    float sums[IMAGE_CHANNELS] = {0};
    float area = 0;
    for (int row = (int)down.from; (float)row < down.to; row++) {
        for (int column = (int)across.from; (float)column < across.to; column++) {
            const uint8_t *source = image_pixel(image, column, row);
            float share = share_of(down, row) * share_of(across, column);
            float weight = share * (float)source[IMAGE_ALPHA];
            for (int channel = 0; channel < IMAGE_ALPHA; channel++)
                sums[channel] += weight * (float)source[channel];
            sums[IMAGE_ALPHA] += weight;
            area += share;
        }
    }
    for (int channel = 0; channel < IMAGE_CHANNELS; channel++) {
        float whole = channel == IMAGE_ALPHA ? area : sums[IMAGE_ALPHA];
        pixel[channel] = (uint8_t)(whole > 0 ? fminf(sums[channel] / whole + 0.5F, 255) : 0);
    }
}
