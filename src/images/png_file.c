#include "images/image_file.h"

#include "images/exif.h"

#include <png.h>
#include <stdlib.h>

enum { SIGNATURE = 8 };

/* libpng's simple reader hands over no chunks, and stops at the pixels, which eXIf may follow. */
static int png_orientation(Bytes file)
{
    enum { TYPE_AT = 4, DATA_AT = 8, FRAME = 12 };
    for (size_t at = SIGNATURE; file.size - at >= FRAME;) {
        uint8_t *chunk = file.data + at;
        size_t size = png_get_uint_32(chunk);
        if (size > file.size - at - FRAME || memcmp(chunk + TYPE_AT, "IEND", 4) == 0)
            break;
        if (memcmp(chunk + TYPE_AT, "eXIf", 4) == 0)
            return exif_orientation((Bytes){chunk + DATA_AT, size});
        at += FRAME + size;
    }
    return 0;
}

ImageFile png_file_decode(Bytes file)
{
    if (file.size < SIGNATURE || png_sig_cmp(file.data, 0, SIGNATURE) != 0)
        return (ImageFile){.result = IMAGE_UNKNOWN};
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, file.data, file.size))
        return (ImageFile){.result = IMAGE_DAMAGED};
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as viewers take it; libpng would assume linear */
    uint64_t count = (uint64_t)png.width * png.height;
    uint8_t *pixels = count <= IMAGE_MAX_PIXELS ? calloc((size_t)count, IMAGE_CHANNELS) : NULL;
    ImageFile read = {.result = pixels ? IMAGE_DAMAGED : IMAGE_TOO_LARGE};
    if (pixels && png_image_finish_read(&png, NULL, pixels, 0, NULL)) {
        Image rows = image_of_rows(pixels, (int)png.width, (int)png.height);
        read = (ImageFile){IMAGE_READ, pixels, image_oriented(rows, png_orientation(file))};
    } else {
        free(pixels);
    }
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
