#include "images/image_file.h"

#include "images/exif.h"
#include "platform/posix/log.h"

#include <dlfcn.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h> /* after stdio.h, and before jerror.h */

#include <jerror.h>

enum { ENOUGH_PIXELS = 4000000, MAX_SCANS = 100, EXIF_MARKER = JPEG_APP0 + 1 };

#define LIBRARY (JPEG_LIB_VERSION == 62 ? "libjpeg.so.62" : "libjpeg.so.8")
#define FUNCTIONS(ROW)                                                                             \
    ROW(std_error)                                                                                 \
    ROW(CreateDecompress)                                                                          \
    ROW(mem_src)                                                                                   \
    ROW(save_markers)                                                                              \
    ROW(read_header) ROW(start_decompress) ROW(read_scanlines) ROW(destroy_decompress)
#define POINTER(name) __typeof__(jpeg_##name) *(name);
#define LOOK_UP(name) &&(*(void **)&reader.name = dlsym(library, "jpeg_" #name))

static int jpeg_orientation(jpeg_saved_marker_ptr marker)
{
    int orientation = 0;
    for (; marker && !orientation; marker = marker->next) {
        Bytes data = {marker->data, marker->data_length};
        if (exif_has_header(data))
            orientation = exif_orientation(data);
    }
    return orientation;
}

typedef struct {
    struct jpeg_decompress_struct jpeg; /* first, so that the callbacks find the rest */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    ImageFile read;
    FUNCTIONS(POINTER)
} JpegReader;

static _Noreturn void give_up(j_common_ptr jpeg)
{
    JpegReader *reader = (JpegReader *)jpeg;
    int code = reader->errors.msg_code;
    bool too_large = code == JERR_NO_BACKING_STORE || code == JERR_OUT_OF_MEMORY;
    reader->read.result = too_large ? IMAGE_TOO_LARGE : IMAGE_DAMAGED;
    longjmp(reader->escape, 1);
}

/* libjpeg only warns of missing data, and paints it grey. */
static void handle_warning(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER))
        give_up(jpeg);
}

/* A small file of very many scans would take hours. */
static void limit_scans(j_common_ptr jpeg)
{
    if (((JpegReader *)jpeg)->jpeg.input_scan_number > MAX_SCANS)
        give_up(jpeg);
}

/* Adobe's programs store how much of each ink is left out. */
static void cmyk_to_rgb(uint8_t *pixels, size_t count, bool is_adobes)
{
    int flip = is_adobes ? 0 : 255;
    for (uint8_t *pixel = pixels; count-- > 0; pixel += IMAGE_CHANNELS) {
        for (int channel = 0; channel < IMAGE_ALPHA; channel++)
            pixel[channel] = (uint8_t)((pixel[channel] ^ flip) * (pixel[IMAGE_ALPHA] ^ flip) / 255);
        pixel[IMAGE_ALPHA] = 255;
    }
}

static ImageResult read_jpeg_rows(JpegReader *reader)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    uint64_t count = (uint64_t)jpeg->image_width * jpeg->image_height;
    if (count > IMAGE_MAX_JPEG_PIXELS)
        return IMAGE_TOO_LARGE;
    for (; count > ENOUGH_PIXELS; count /= 4)
        jpeg->scale_denom *= 2;
    bool is_cmyk = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = is_cmyk ? JCS_CMYK : JCS_EXT_RGBA;
    reader->start_decompress(jpeg);
    size_t width = jpeg->output_width;
    uint8_t *pixels = reader->read.pixels = calloc(width * jpeg->output_height, IMAGE_CHANNELS);
    if (!pixels)
        return IMAGE_TOO_LARGE;
    while (jpeg->output_scanline < jpeg->output_height)
        reader->read_scanlines(
            jpeg, &(JSAMPROW){pixels + jpeg->output_scanline * width * IMAGE_CHANNELS}, 1);
    if (is_cmyk)
        cmyk_to_rgb(pixels, width * jpeg->output_height, jpeg->saw_Adobe_marker);
    reader->read.image = image_oriented(image_of_rows(pixels, (int)width, (int)jpeg->output_height),
                                        jpeg_orientation(jpeg->marker_list));
    return IMAGE_READ;
}

/* The reader is the caller's, so that the jump leaves it sound. */
static void read_jpeg(JpegReader *reader, Bytes file)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    jpeg->err = reader->std_error(&reader->errors);
    reader->errors.error_exit = give_up;
    reader->errors.emit_message = handle_warning;
    reader->progress.progress_monitor = limit_scans;
    if (setjmp(reader->escape))
        return;
    reader->CreateDecompress(jpeg, JPEG_LIB_VERSION, sizeof *jpeg);
    jpeg->progress = &reader->progress;
    jpeg->mem->max_memory_to_use = (long)IMAGE_MAX_PIXELS * IMAGE_CHANNELS;
    reader->mem_src(jpeg, file.data, file.size);
    reader->save_markers(jpeg, EXIF_MARKER, UINT16_MAX);
    reader->read_header(jpeg, TRUE);
    reader->read.result = read_jpeg_rows(reader);
}

ImageFile jpeg_file_decode(Bytes file)
{
    if (file.size < 3 || memcmp(file.data, "\xFF\xD8\xFF", 3) != 0)
        return (ImageFile){.result = IMAGE_UNKNOWN};
    JpegReader reader = {.read.result = IMAGE_NO_LIBRARY};
    void *library = dlopen(LIBRARY, RTLD_NOW);
    if (library FUNCTIONS(LOOK_UP)) {
        read_jpeg(&reader, file);
        reader.destroy_decompress(&reader.jpeg);
    } else {
        log_note("cannot read JPEG: %s", dlerror());
    }
    if (library)
        dlclose(library);
    if (reader.read.result == IMAGE_READ)
        return reader.read;
    free(reader.read.pixels);
    return (ImageFile){.result = reader.read.result};
}
