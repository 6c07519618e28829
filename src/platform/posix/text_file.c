/* Decoded by hand because iconv loads modules at run time, which a minimal system may lack. */
#include "platform/posix/text_file.h"

#include "base/utf8.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { BYTE_ORDER_MARK = 0xFEFF, END_OF_DOS_FILE = 0x1A };

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG, WINDOWS_1252 } Encoding;

typedef struct {
    const unsigned char *at, *end;
    Encoding encoding;
} Decoder;

static Encoding detect(const unsigned char *bytes, size_t size)
{
    /* Without a mark, UTF-16 gives itself away by the zero half of its first character. */
    if (size >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1])))
        return UTF16_LITTLE;
    if (size >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1])))
        return UTF16_BIG;
    return utf8_is_valid((const char *)bytes, size) ? UTF8 : WINDOWS_1252;
}

static uint32_t next_utf16_unit(Decoder *decoder)
{
    if (decoder->end - decoder->at < 2) {
        decoder->at = decoder->end;
        return UTF8_REPLACEMENT;
    }
    uint32_t first = *decoder->at++;
    uint32_t second = *decoder->at++;
    return decoder->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(Decoder *decoder)
{
    uint32_t high = next_utf16_unit(decoder);
    if (high < 0xD800 || high > 0xDFFF)
        return high;
    Decoder ahead = *decoder;
    uint32_t low = next_utf16_unit(&ahead);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF)
        return UTF8_REPLACEMENT;
    *decoder = ahead;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static uint32_t next_character(Decoder *decoder)
{
    static const uint16_t windows_from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    if (decoder->encoding == WINDOWS_1252) {
        uint32_t byte = *decoder->at++;
        return byte >= 0x80 && byte < 0xA0 ? windows_from_0x80[byte - 0x80] : byte;
    }
    if (decoder->encoding != UTF8)
        return next_utf16(decoder);
    const char *at = (const char *)decoder->at;
    uint32_t character = utf8_next(&at, (const char *)decoder->end);
    decoder->at = (const unsigned char *)at;
    return character;
}

static TextFile failure(const char *problem)
{
    TextFile file = {0};
    snprintf(file.problem, sizeof file.problem, "%s", problem);
    return file;
}

static TextFile system_failure(int cause)
{
    TextFile file = failure(strerror(cause));
    file.missing = cause == ENOENT || cause == ENOTDIR;
    file.unreadable = !file.missing;
    return file;
}

TextFile text_file_decode(const unsigned char *bytes, size_t size)
{
    char *text = malloc(3 * size + 1); /* no byte becomes more than three */
    if (!text)
        return system_failure(errno);
    Decoder decoder = {bytes, bytes + size, detect(bytes, size)};
    size_t length = 0;
    for (uint32_t previous = 0; decoder.at < decoder.end;) {
        uint32_t character = next_character(&decoder);
        if (character == 0) {
            free(text);
            return failure("it is not a text file");
        }
        bool second_half_of_crlf = character == '\n' && previous == '\r';
        if (character != BYTE_ORDER_MARK && character != END_OF_DOS_FILE && !second_half_of_crlf)
            length += utf8_encode(character == '\r' ? '\n' : character, text + length);
        previous = character;
    }
    text[length] = '\0';
    return (TextFile){.text = text};
}

TextFile text_file_read(const char *path, size_t limit)
{
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return system_failure(errno);
    /* Only of a plain file is the size known beforehand. */
    struct stat status;
    bool too_large = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode) &&
                     (uint64_t)status.st_size > limit;
    unsigned char *bytes = too_large ? NULL : malloc(limit + 1);
    size_t size = bytes ? fread(bytes, 1, limit + 1, stream) : 0;
    TextFile file = {0};
    if (too_large || size > limit)
        snprintf(file.problem, sizeof file.problem, "it is larger than %zu bytes", limit);
    else if (!bytes || ferror(stream))
        file = system_failure(errno);
    else
        file = text_file_decode(bytes, size);
    free(bytes);
    fclose(stream);
    return file;
}
