#include "base/binary_format.h"

#include "base/error.h"

#include <inttypes.h>
#include <string.h>

enum { MAGIC_SIZE = 8, SIZE_AT = 12, CHECKSUM_AT = 16 };

/* Each step can be undone, so a change within any one word always changes the sum. */
static uint64_t mix(uint64_t sum, uint64_t word)
{
    sum = (sum ^ word) * 0x9E3779B97F4A7C15U;
    return sum ^ sum >> 29;
}

static uint64_t checksum(const uint8_t *bytes, size_t size)
{
    uint64_t sum = size;
    size_t at = BINARY_HEADER_SIZE;
    for (; at + 8 <= size; at += 8)
        sum = mix(sum, bytes_get64(bytes + at));
    for (; at < size; at++)
        sum = mix(sum, bytes[at]);
    return sum;
}

void checkers_binary_write_header(const BinaryFormat *format, uint8_t *bytes, size_t size)
{
    memcpy(bytes, format->magic, MAGIC_SIZE);
    bytes_put(bytes + BINARY_VERSION_AT, format->version, 4);
    bytes_put(bytes + SIZE_AT, size, 4);
    bytes_put(bytes + CHECKSUM_AT, checksum(bytes, size), 8);
}

bool checkers_binary_check(const BinaryFormat *format, const uint8_t *bytes, size_t size,
                           CheckersError *error)
{
    if (size < BINARY_HEADER_SIZE || memcmp(bytes, format->magic, MAGIC_SIZE) != 0)
        return checkers_fail(error, "it is not %s", format->name);
    if (bytes_get32(bytes + BINARY_VERSION_AT) != format->version)
        return checkers_fail(error,
                             "its format is version %" PRIu32 ", and only %" PRIu32 " can be read",
                             bytes_get32(bytes + BINARY_VERSION_AT), format->version);
    if (bytes_get32(bytes + SIZE_AT) != size)
        return checkers_fail(error, "it has %zu bytes and should have %" PRIu32, size,
                             bytes_get32(bytes + SIZE_AT));
    if (bytes_get64(bytes + CHECKSUM_AT) != checksum(bytes, size))
        return checkers_fail(error, "it is damaged: its checksum is wrong");
    return true;
}
