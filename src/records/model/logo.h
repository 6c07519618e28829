/* The venue's logo. It is stored as plain pixels of a bounded size, so that starting the table
 * decodes nothing. */
#ifndef STORAGE_LOGO_H
#define STORAGE_LOGO_H

#include "base/bytes.h"
#include "base/image.h"

#include <stdbool.h>

enum {
    LOGO_LONGEST_SIDE = 1024,
    LOGO_MAX_PIXELS = 1 << 18,
    LOGO_LARGEST = LOGO_MAX_PIXELS * IMAGE_CHANNELS + 64, /* bytes */
};

typedef struct {
    Image image;        /* no logo has a width of 0 */
    uint32_t plate;     /* the 0xAARRGGBB that it needs behind it on a dark screen, or 0 */
    bool is_photograph; /* it fills its rectangle, and has no plate */
    int key;            /* differs between logos */
} Logo;

/* The stored form of a picture, without its blank margins; to be freed. None if it is all blank, or
 * if memory is out. */
Bytes logo_make(const Image *picture);

/* The logo points into `stored`. */
bool logo_parse(Bytes stored, Logo *logo);

#endif
