/* PNG and JPEG files. What is accepted must give a logo that can be stored and read again. */
#include "fuzz/fuzz.h"
#include "images/image_file.h"
#include "records/model/logo.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { QUICK_PIXELS = 1 << 16 };
    Bytes file = {(uint8_t *)data, size};
    ImageFile read = png_file_decode(file);
    if (read.result == IMAGE_UNKNOWN)
        read = jpeg_file_decode(file);
    assert((read.result == IMAGE_READ) == (read.pixels != NULL));
    if (read.pixels && read.image.width * read.image.height <= QUICK_PIXELS) {
        Bytes stored = logo_make(&read.image);
        Logo logo;
        assert(!stored.data || logo_parse(stored, &logo));
        free(stored.data);
    }
    free(read.pixels);
    return 0;
}
