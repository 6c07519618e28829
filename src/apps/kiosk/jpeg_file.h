/* Reading JPEG. The library is in memory only meanwhile. */
#ifndef APPS_KIOSK_JPEG_FILE_H
#define APPS_KIOSK_JPEG_FILE_H

#include "storage/image_file.h"

ImageFile jpeg_file_decode(Bytes file);

#endif
