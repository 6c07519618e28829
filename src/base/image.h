/* A view of pixels, which can be cropped, turned and scaled without copying them. */
#ifndef BASE_IMAGE_H
#define BASE_IMAGE_H

#include <stddef.h>
#include <stdint.h>

/* A pixel's bytes. The colours are not premultiplied. */
enum { IMAGE_RED, IMAGE_GREEN, IMAGE_BLUE, IMAGE_ALPHA, IMAGE_CHANNELS };

typedef struct {
    const uint8_t *origin;
    int width, height;
    ptrdiff_t across, down; /* bytes to the next pixel */
} Image;

static inline Image image_of_rows(const uint8_t *pixels, int width, int height)
{
    return (Image){pixels, width, height, IMAGE_CHANNELS, (ptrdiff_t)width * IMAGE_CHANNELS};
}

static inline const uint8_t *image_pixel(const Image *image, int x, int y)
{
    return image->origin + x * image->across + y * image->down;
}

/* Sets upright a picture that has this Exif orientation, from 1 to 8. Any other leaves it. */
Image image_oriented(Image image, int orientation);

/* One pixel of the image as scaled to `width` by `height`: the mean of what it covers. */
void image_sample(const Image *image, int width, int height, int x, int y,
                  uint8_t pixel[IMAGE_CHANNELS]);

#endif
