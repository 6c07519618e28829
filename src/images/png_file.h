/* Reading and writing PNG. */
#ifndef IMAGES_PNG_FILE_H
#define IMAGES_PNG_FILE_H

#include "images/image_file.h"

ImageFile png_file_decode(Bytes file);

/* To be freed; none if memory is out. The image's rows must follow each other. */
Bytes png_file_encode(const Image *image);

#endif
