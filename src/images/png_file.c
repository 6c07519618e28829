#include "images/png_file.h"

#include <png.h>
#include <stdlib.h>

ImageFile png_file_decode(Bytes file)
{
    enum { SIGNATURE = 8 };
    if (file.size < SIGNATURE || png_sig_cmp(file.data, 0, SIGNATURE) != 0)
        return (ImageFile){.result = IMAGE_UNKNOWN};
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, file.data, file.size))
        return (ImageFile){.result = IMAGE_DAMAGED};
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as viewers take it; libpng would assume linear */
    uint64_t count = (uint64_t)png.width * png.height;
    uint8_t *pixels = count <= IMAGE_MOST_PIXELS ? calloc((size_t)count, IMAGE_CHANNELS) : NULL;
    ImageFile read = {.result = pixels ? IMAGE_DAMAGED : IMAGE_TOO_LARGE};
    if (pixels && png_image_finish_read(&png, NULL, pixels, 0, NULL))
        read =
            (ImageFile){IMAGE_READ, pixels, image_of_rows(pixels, (int)png.width, (int)png.height)};
    else
        free(pixels);
    png_image_free(&png);
    return read;
}

Bytes png_file_encode(const Image *image)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *file = malloc(size);
    if (file && png_image_write_to_memory(&png, file, &size, 0, image->origin, 0, NULL))
        return (Bytes){file, size};
    free(file);
    return (Bytes){0};
}
