#include "storage/envelope.h"

#include "base/number.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { CHECKSUM_LINE = sizeof "checksum 00000000\n" - 1 };

const char ENVELOPE_TOO_NEW[] = "it is from a later version";

static unsigned crc32_of(const char *text, size_t length)
{
    uint32_t crc = 0xFFFFFFFFU;
    for (size_t i = 0; i < length; i++) {
        crc ^= (unsigned char)text[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
    }
    return ~crc;
}

bool envelope_begin(Envelope *envelope, const char *kind, int version)
{
    *envelope = (Envelope){0};
    envelope->out = open_memstream(&envelope->text, &envelope->length);
    if (envelope->out)
        fprintf(envelope->out, "checkers-kiosk-%s %d\n", kind, version);
    return envelope->out != NULL;
}

char *envelope_finish(Envelope *envelope)
{
    bool whole = fflush(envelope->out) == 0 && !ferror(envelope->out);
    if (whole)
        fprintf(envelope->out, "checksum %08x\n", crc32_of(envelope->text, envelope->length));
    if (fclose(envelope->out) == 0 && whole)
        return envelope->text;
    free(envelope->text);
    return NULL;
}

char *envelope_open(char *text, const char *kind, int *version, const char **problem)
{
    size_t length = strlen(text);
    size_t inside = length > CHECKSUM_LINE ? length - CHECKSUM_LINE : 0;
    char expected[64];
    snprintf(expected, sizeof expected, "checksum %08x\n", crc32_of(text, inside));
    *problem = "it is cut short or damaged";
    if (strcmp(text + inside, expected) != 0)
        return NULL;
    text[inside] = '\0';
    const char *name = NULL;
    char *value = NULL;
    int found = 0;
    snprintf(expected, sizeof expected, "checkers-kiosk-%s", kind);
    *problem = "it is another kind of file";
    if (!envelope_next_line(&text, &name, &value) || strcmp(name, expected) != 0 ||
        !number_parse_int(value, 1, INT_MAX, &found))
        return NULL;
    *problem = ENVELOPE_TOO_NEW;
    if (found > *version)
        return NULL;
    *version = found;
    *problem = "it holds something that makes no sense";
    return text;
}

bool envelope_next_line(char **lines, const char **name, char **value)
{
    if (!**lines)
        return false;
    char *line = *lines;
    char *end = line + strcspn(line, "\n");
    *lines = *end ? end + 1 : end;
    *end = '\0';
    *name = line;
    *value = line + strcspn(line, " ");
    if (**value)
        *(*value)++ = '\0';
    return true;
}

char *envelope_field(char **lines, const char *wanted)
{
    const char *name = NULL;
    char *value = NULL;
    return envelope_next_line(lines, &name, &value) && strcmp(name, wanted) == 0 ? value : NULL;
}

bool envelope_read_numbers(char *value, int *numbers, int count, int most)
{
    for (int i = 0; i < count; i++)
        if (!value || !number_parse_int(strsep(&value, " "), 0, most, &numbers[i]))
            return false;
    return !value;
}
