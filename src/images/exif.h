/* Phones store a photograph as the sensor lay, and say in its Exif data which way is up. */
#ifndef IMAGES_EXIF_H
#define IMAGES_EXIF_H

#include "base/bytes.h"

#include <stdbool.h>

/* Whether they start with the word that tells Exif from the other data in a JPEG. */
bool exif_has_header(Bytes data);

/* For image_oriented; 0 if the data do not say. They may have that header or not. */
int exif_orientation(Bytes data);

#endif
