#include "base/decode.h"

#include "base/utf8.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

static const char REPLACEMENT[] = "\xEF\xBF\xBD";

typedef struct {
    const char *name; /* iconv's; NULL for UTF-8, which needs no converting */
    size_t unit;      /* bytes */
} Encoding;

static Encoding encoding_of(const char *bytes, size_t size)
{
    /* Without a mark, UTF-16 gives itself away by the zero half of its first character. */
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] && !bytes[1])))
        return (Encoding){"UTF-16LE", 2};
    if (size >= 2 && (memcmp(bytes, "\xFE\xFF", 2) == 0 || (!bytes[0] && bytes[1])))
        return (Encoding){"UTF-16BE", 2};
    return (Encoding){utf8_is_valid(bytes, size) ? NULL : "CP1252", 1};
}

/* Returns the end of what it wrote, or NULL. */
static char *convert(Encoding encoding, const char *bytes, size_t size, char *text)
{
    iconv_t converter = iconv_open("UTF-8", encoding.name);
    if ((intptr_t)converter == -1)
        return NULL;
    char *rest = (char *)bytes; /* iconv only reads it */
    size_t room = DECODE_MAX_GROWTH * size;
    while (iconv(converter, &rest, &size, &text, &room) == (size_t)-1) {
        size_t skipped = size < encoding.unit ? size : encoding.unit;
        rest += skipped;
        size -= skipped;
        text = stpcpy(text, REPLACEMENT);
        room -= strlen(REPLACEMENT);
    }
    iconv_close(converter);
    return text;
}

char *checkers_decode(const char *bytes, size_t size, size_t *length)
{
    Encoding encoding = encoding_of(bytes, size);
    char *text = malloc((encoding.name ? DECODE_MAX_GROWTH * size : size) + 1);
    if (!text)
        return NULL;
    char *end = encoding.name ? convert(encoding, bytes, size, text) : mempcpy(text, bytes, size);
    if (!end) {
        free(text);
        return NULL;
    }
    *end = '\0';
    *length = (size_t)(end - text);
    return text;
}
