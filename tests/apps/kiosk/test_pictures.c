/* From a picture's file to a logo. Each sample is red on its left, and blue on its right. */
#include "base/binary_format.h"
#include "images/image_file.h"
#include "platform/files/binary_file.h"
#include "records/model/logo.h"
#include "support/unit.h"

#include <dlfcn.h>

static Bytes sample(const char *name)
{
    char path[99];
    snprintf(path, sizeof path, "tests/fuzz/seeds/picture/%s", name);
    Bytes file;
    file.data = binary_file_read(path, 1 << 16, &file.size);
    assert_non_null(file.data);
    return file;
}

static ImageFile decode(const char *name, Bytes file)
{
    return strstr(name, ".png") ? png_file_decode(file) : jpeg_file_decode(file);
}

static const char *const SAMPLES[] = {"plain.jpg",   "progressive.jpg", "inks.jpg",
                                      "on-side.jpg", "palette.png",     "deep-interlaced.png"};

TEST(each_kind_of_file_is_read_upright_and_in_its_colours)
{
    for (int i = 0; i < COUNT(SAMPLES); i++) {
        Bytes file = sample(SAMPLES[i]);
        ImageFile read = decode(SAMPLES[i], file);
        assert_int_equal(read.result, IMAGE_READ);
        assert_true(read.image.width == 32 && read.image.height == 16);
        const uint8_t *left = image_pixel(&read.image, 3, 8);
        const uint8_t *right = image_pixel(&read.image, 28, 8);
        assert_true(left[IMAGE_RED] > 220 && left[IMAGE_BLUE] < 40 && left[IMAGE_ALPHA] == 255);
        assert_true(right[IMAGE_RED] < 40 && right[IMAGE_BLUE] > 220);
        free(read.pixels);
        free(file.data);
    }
    assert_null(dlopen("libjpeg.so.62", RTLD_NOW | RTLD_NOLOAD));
}

enum { AFTER_HEADER = 33, LAST_CHUNK = 12 };

static void put_big_endian(uint8_t *at, uint32_t number)
{
    bytes_put(at, __builtin_bswap32(number), 4);
}

static uint32_t chunk_checksum(const uint8_t *bytes, size_t size)
{
    uint32_t sum = UINT32_MAX;
    for (size_t bit = 0; bit < 8 * size; bit++)
        sum = sum >> 1 ^ ((sum ^ bytes[bit / 8] >> bit % 8) & 1 ? 0xEDB88320 : 0);
    return ~sum;
}

/* A PNG whose pixels have the reds 1 2 3 above 4 5 6. Returns them as they are read, row by row. */
static const char *read_with_exif(const void *exif, uint32_t size, bool is_after_pixels)
{
    static const uint8_t pixels[6][IMAGE_CHANNELS] = {{1}, {2}, {3}, {4}, {5}, {6}};
    Image image = image_of_rows(*pixels, 3, 2);
    Bytes plain = png_file_encode(&image);
    size_t at = is_after_pixels ? plain.size - LAST_CHUNK : AFTER_HEADER;
    Bytes file = {malloc(plain.size + size + 12), plain.size + size + 12};
    memcpy(file.data, plain.data, at);
    put_big_endian(file.data + at, size);
    memcpy(file.data + at + 4, (char[]){'e', 'X', 'I', 'f'}, 4);
    memcpy(file.data + at + 8, exif, size);
    put_big_endian(file.data + at + 8 + size, chunk_checksum(file.data + at + 4, size + 4));
    memcpy(file.data + at + 12 + size, plain.data + at, plain.size - at);
    ImageFile read = png_file_decode(file);
    assert_int_equal(read.result, IMAGE_READ);
    static char rows[16];
    char *end = rows;
    for (int y = 0; y < read.image.height; y++, *end++ = '/')
        for (int x = 0; x < read.image.width; x++)
            *end++ = (char)('0' + image_pixel(&read.image, x, y)[IMAGE_RED]);
    end[-1] = '\0';
    free(read.pixels);
    free(file.data);
    free(plain.data);
    return rows;
}

TEST(a_png_is_set_upright_by_exif_before_or_after_its_pixels)
{
    static const char *const upright[] = {"123/456",  "123/456",  "321/654",  "654/321",
                                          "456/123",  "14/25/36", "41/52/63", "63/52/41",
                                          "36/25/14", "123/456"};
    char big[] = "MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0\0";
    char little[] = "Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?\0\0\0\0\0\0\0";
    for (int turn = 0; turn < COUNT(upright); turn++)
        for (int is_after = 0; is_after < 2; is_after++) {
            big[19] = little[24] = (char)turn;
            assert_string_equal(read_with_exif(big, 26, is_after), upright[turn]);
            assert_string_equal(read_with_exif(little + 6, 26, is_after), upright[turn]);
            assert_string_equal(read_with_exif(little, 32, is_after), upright[turn]);
        }
    big[19] = 6;
    for (uint32_t size = 0; size < 20; size++)
        assert_string_equal(read_with_exif(big, size, size % 2), "123/456");
}

TEST(a_file_that_is_cut_within_its_pixels_or_before_is_refused)
{
    enum { ENDING = 20 }; /* a PNG's last chunk, and the checksums before it */
    for (int i = 0; i < COUNT(SAMPLES); i++) {
        Bytes file = sample(SAMPLES[i]);
        for (size_t size = 0; size < file.size - ENDING; size += 7)
            assert_int_not_equal(decode(SAMPLES[i], (Bytes){file.data, size}).result, IMAGE_READ);
        free(file.data);
    }
}

TEST(a_small_file_that_claims_a_vast_picture_is_refused)
{
    static const char *const names[] = {"vast.png", "vast.jpg"};
    for (int i = 0; i < COUNT(names); i++) {
        Bytes file = sample(names[i]);
        assert_int_equal(decode(names[i], file).result, IMAGE_TOO_LARGE);
        free(file.data);
    }
}

/* A block of `ink` in the middle half of a `ground`; both are 0xAABBGGRR. */
static Bytes block(int width, int height, uint32_t ink, uint32_t ground, Logo *logo)
{
    uint8_t *pixels = malloc((size_t)(width * height) * IMAGE_CHANNELS);
    for (int i = 0; i < width * height; i++) {
        int x = i % width * 4 / width;
        int y = i / width * 4 / height;
        bool is_inked = x % 3 && y % 3 && x + y < 4; /* but for one corner */
        bytes_put(pixels + (ptrdiff_t)i * IMAGE_CHANNELS, is_inked ? ink : ground, IMAGE_CHANNELS);
    }
    Image image = image_of_rows(pixels, width, height);
    Bytes stored = logo_make(&image);
    free(pixels);
    *logo = (Logo){0};
    logo_parse(stored, logo);
    return stored;
}

TEST(a_logo_loses_its_margins_and_gets_a_plate_only_where_it_needs_one)
{
    Logo logo;
    free(block(40, 20, 0xFF000000, 0xFFFFEEDD, &logo).data);
    assert_true(logo.image.width == 20 && logo.image.height == 10);
    assert_int_equal(logo.plate, 0xFFDDEEFF);
    free(block(40, 20, 0xFF000000, 0, &logo).data);
    assert_int_not_equal(logo.plate, 0);
    free(block(40, 20, 0xFFFFFFFF, 0, &logo).data);
    assert_true(logo.image.width == 20 && !logo.plate);
    assert_null(block(40, 20, 0xFFFFFFFF, 0xFFFFFFFF, &logo).data);
    free(block(4096, 64, 0xFF000000, 0, &logo).data);
    assert_true(logo.image.width == LOGO_LONGEST_SIDE && logo.image.height == 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_file_is_read_upright_and_in_its_colours),
        cmocka_unit_test(a_png_is_set_upright_by_exif_before_or_after_its_pixels),
        cmocka_unit_test(a_file_that_is_cut_within_its_pixels_or_before_is_refused),
        cmocka_unit_test(a_small_file_that_claims_a_vast_picture_is_refused),
        cmocka_unit_test(a_logo_loses_its_margins_and_gets_a_plate_only_where_it_needs_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
