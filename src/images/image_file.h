/* Reading JPEG and PNG, and writing PNG. A reader goes by the content, since files are misnamed. */
#ifndef IMAGES_IMAGE_FILE_H
#define IMAGES_IMAGE_FILE_H

#include "base/bytes.h"
#include "base/image.h"

/* They keep decoding within the 256 MiB that a table's game may use. */
enum {
    IMAGE_LARGEST_FILE = 20 << 20,
    IMAGE_MAX_PIXELS = 25000000, /* at once; a JPEG is scaled down as it is read */
    IMAGE_MAX_JPEG_PIXELS = 120000000,
};

typedef enum {
    IMAGE_READ,
    IMAGE_UNKNOWN, /* it is not of the reader's kind */
    IMAGE_DAMAGED,
    IMAGE_TOO_LARGE,
    IMAGE_NO_LIBRARY,
} ImageResult;

typedef struct {
    ImageResult result;
    uint8_t *pixels; /* to be freed; NULL on failure */
    Image image;     /* upright */
} ImageFile;

/* libjpeg is in memory only meanwhile. */
ImageFile jpeg_file_decode(Bytes file);

ImageFile png_file_decode(Bytes file);

/* To be freed; none if memory is out. The image's rows must follow each other. */
Bytes png_file_encode(const Image *image);

#endif
