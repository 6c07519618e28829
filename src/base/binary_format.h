/* What the core's binary files share: little-endian numbers, and a header with a checksum. */
#ifndef BASE_BINARY_FORMAT_H
#define BASE_BINARY_FORMAT_H

#include "checkers/error.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline uint32_t bytes_get16(const uint8_t *at)
{
    return at[0] | (uint32_t)at[1] << 8;
}

static inline uint32_t bytes_get32(const uint8_t *at)
{
    return bytes_get16(at) | bytes_get16(at + 2) << 16;
}

static inline uint64_t bytes_get64(const uint8_t *at)
{
    return bytes_get32(at) | (uint64_t)bytes_get32(at + 4) << 32;
}

/* Returns the place after the number. */
static inline uint8_t *bytes_put(uint8_t *at, uint64_t value, int size)
{
    for (int i = 0; i < size; i++)
        *at++ = (uint8_t)(value >> 8 * i);
    return at;
}

/* Eight letters, the format's version and the whole size (32 bits each), and a 64-bit checksum of
 * all that follows. */
enum { BINARY_HEADER_SIZE = 24, BINARY_VERSION_AT = 8 };

typedef struct {
    const char *magic; /* eight letters */
    uint32_t version;
    const char *name; /* for messages: "a weight file" */
} BinaryFormat;

/* Fills in the header, once the rest is written. */
void checkers_binary_write_header(const BinaryFormat *format, uint8_t *bytes, size_t size);

bool checkers_binary_check(const BinaryFormat *format, const uint8_t *bytes, size_t size,
                           CheckersError *error);

/* By the header alone. */
static inline bool binary_is_of(const BinaryFormat *format, const uint8_t *bytes, size_t size)
{
    return size >= BINARY_VERSION_AT && memcmp(bytes, format->magic, BINARY_VERSION_AT) == 0;
}

static inline bool binary_is_later(const BinaryFormat *format, const uint8_t *bytes, size_t size)
{
    return size >= BINARY_HEADER_SIZE && binary_is_of(format, bytes, size) &&
           bytes_get32(bytes + BINARY_VERSION_AT) > format->version;
}

#endif
