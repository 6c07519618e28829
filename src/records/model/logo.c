#include "records/model/logo.h"

#include "base/binary_format.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH_AT = BINARY_HEADER_SIZE, HEIGHT_AT = WIDTH_AT + 2, PLATE_AT = HEIGHT_AT + 2 };
enum { PIXELS_AT = PLATE_AT + 4, KEY_AT = BINARY_HEADER_SIZE - 4 /* a part of the checksum */ };
enum { CLEAR = 16, SOLID = 128, NOISE = 24 /* of a JPEG */, DARK = 90, LIGHT = 200 };

static const BinaryFormat FORMAT = {"CK-LOGO\n", 1, "a logo"};
static const uint32_t LIGHT_PLATE = 0xFFFAF7F0;

static bool looks_like(const uint8_t *pixel, const uint8_t *ground)
{
    if (ground[IMAGE_ALPHA] < CLEAR)
        return pixel[IMAGE_ALPHA] < CLEAR;
    for (int channel = 0; channel < IMAGE_CHANNELS; channel++)
        if (abs(pixel[channel] - ground[channel]) > NOISE)
            return false;
    return true;
}

static bool top_row_is(const Image *image, const uint8_t *ground)
{
    for (int x = 0; x < image->width; x++)
        if (!looks_like(image_pixel(image, x, 0), ground))
            return false;
    return true;
}

static Image turned(Image image)
{
    return image_oriented(image, 6);
}

static bool is_framed_by(Image image, const uint8_t *ground)
{
    for (int side = 0; side < 4; side++, image = turned(image))
        if (!top_row_is(&image, ground))
            return false;
    return true;
}

/* False if nothing is left. */
static bool trim(Image *image, const uint8_t *ground)
{
    for (int side = 0; side < 4; side++, *image = turned(*image)) {
        for (; top_row_is(image, ground); image->origin += image->down)
            if (--image->height == 0)
                return false;
    }
    return true;
}

static bool is_solid(const Image *image, int x, int y)
{
    return x >= 0 && y >= 0 && x < image->width && y < image->height &&
           image_pixel(image, x, y)[IMAGE_ALPHA] >= SOLID;
}

static int brightness(const uint8_t *pixel)
{
    return (3 * pixel[IMAGE_RED] + 6 * pixel[IMAGE_GREEN] + pixel[IMAGE_BLUE]) / 10;
}

static bool is_cut_out(const Image *image)
{
    for (int i = 0; i < image->width * image->height; i++)
        if (!is_solid(image, i % image->width, i / image->width))
            return true;
    return false;
}

/* Only the outline meets the screen, so that decides whether a cut-out logo would be lost on it. */
static uint32_t plate_for(const Image *image)
{
    int outline = 0;
    int dark = 0;
    int light = 0;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (!is_solid(image, x, y) || (is_solid(image, x - 1, y) && is_solid(image, x + 1, y) &&
                                           is_solid(image, x, y - 1) && is_solid(image, x, y + 1)))
                continue;
            outline++;
            dark += brightness(image_pixel(image, x, y)) < DARK;
            light += brightness(image_pixel(image, x, y)) > LIGHT;
        }
    }
    return dark > outline / 8 && dark > light ? LIGHT_PLATE : 0;
}

static Bytes pack(const Image *picture, uint32_t plate)
{
    double across = picture->width;
    double down = picture->height;
    double scale = fmin(fmin(LOGO_LONGEST_SIDE / fmax(across, down), 1),
                        sqrt(LOGO_MAX_PIXELS / (across * down)));
    int width = (int)fmax(across * scale, 1);
    int height = (int)fmax(down * scale, 1);
    size_t size = PIXELS_AT + (size_t)width * (size_t)height * IMAGE_CHANNELS;
    uint8_t *bytes = malloc(size);
    if (!bytes)
        return (Bytes){0};
    uint8_t *pixel = bytes + PIXELS_AT;
    for (int i = 0; i < width * height; i++, pixel += IMAGE_CHANNELS)
        image_sample(picture, width, height, i % width, i / width, pixel);
    Image scaled = image_of_rows(bytes + PIXELS_AT, width, height);
    bytes_put(bytes + WIDTH_AT, (uint64_t)width, 2);
    bytes_put(bytes + HEIGHT_AT, (uint64_t)height, 2);
    bytes_put(bytes + PLATE_AT, plate || !is_cut_out(&scaled) ? plate : plate_for(&scaled), 4);
    checkers_binary_write_header(&FORMAT, bytes, size);
    return (Bytes){bytes, size};
}

/* A logo on a plain ground, as most JPEGs are, gets a plate of that colour for its margin. */
Bytes logo_make(const Image *picture)
{
    static const uint8_t NOTHING[IMAGE_CHANNELS];
    const uint8_t *corner = picture->origin;
    bool has_ground = corner[IMAGE_ALPHA] == 255 && is_framed_by(*picture, corner);
    uint32_t colour = 0xFF000000U | (uint32_t)corner[IMAGE_RED] << 16 |
                      (uint32_t)corner[IMAGE_GREEN] << 8 | corner[IMAGE_BLUE];
    Image trimmed = *picture;
    return trim(&trimmed, has_ground ? corner : NOTHING) ? pack(&trimmed, has_ground ? colour : 0)
                                                         : (Bytes){0};
}

bool logo_parse(Bytes stored, Logo *logo)
{
    if (stored.size <= PIXELS_AT)
        return false;
    uint32_t width = bytes_get16(stored.data + WIDTH_AT);
    uint32_t height = bytes_get16(stored.data + HEIGHT_AT);
    if (!checkers_binary_check(&FORMAT, stored.data, stored.size, NULL) ||
        width > LOGO_LONGEST_SIDE || height > LOGO_LONGEST_SIDE ||
        width * height > LOGO_MAX_PIXELS ||
        stored.size != PIXELS_AT + (size_t)width * height * IMAGE_CHANNELS)
        return false;
    Image image = image_of_rows(stored.data + PIXELS_AT, (int)width, (int)height);
    uint32_t plate = bytes_get32(stored.data + PLATE_AT);
    *logo = (Logo){image, plate, !plate && !is_cut_out(&image),
                   (int)(bytes_get32(stored.data + KEY_AT) >> 1)};
    return true;
}
