#include "images/exif.h"

static const char HEADER[] = "Exif\0";

/* 0 for what lies outside the bytes. */
static uint32_t tiff_number(Bytes tiff, uint64_t at, unsigned size)
{
    uint32_t number = 0;
    for (unsigned i = 0; i < size && at + size <= tiff.size; i++)
        number = number << 8 | tiff.data[at + (tiff.data[0] == 'M' ? i : size - 1 - i)];
    return number;
}

bool exif_has_header(Bytes data)
{
    return data.size >= sizeof HEADER && memcmp(data.data, HEADER, sizeof HEADER) == 0;
}

int exif_orientation(Bytes data)
{
    enum { ENTRY = 12, VALUE_AT = 8, ORIENTATION = 0x0112 };
    Bytes tiff = data;
    if (exif_has_header(data))
        tiff = (Bytes){data.data + sizeof HEADER, data.size - sizeof HEADER};
    uint64_t directory = tiff_number(tiff, 4, 4);
    for (uint64_t i = 0; i < tiff_number(tiff, directory, 2); i++)
        if (tiff_number(tiff, directory + 2 + i * ENTRY, 2) == ORIENTATION)
            return (int)tiff_number(tiff, directory + 2 + i * ENTRY + VALUE_AT, 2);
    return 0;
}
