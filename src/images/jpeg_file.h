/* Reading JPEG. The library is in memory only meanwhile. */
#ifndef IMAGES_JPEG_FILE_H
#define IMAGES_JPEG_FILE_H

#include "images/image_file.h"

ImageFile jpeg_file_decode(Bytes file);

#endif
