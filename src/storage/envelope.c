#include "storage/envelope.h"

#include "base/number.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SEAL_LENGTH = sizeof "checksum 00000000\n" - 1 };

const char SEALED_TOO_NEW[] = "it is from a later version";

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

bool sealed_begin(Sealer *sealer, const char *kind, int version)
{
    *sealer = (Sealer){0};
    sealer->out = open_memstream(&sealer->text, &sealer->length);
    if (sealer->out)
        fprintf(sealer->out, "checkers-kiosk-%s %d\n", kind, version);
    return sealer->out != NULL;
}

char *sealed_finish(Sealer *sealer)
{
    bool whole = fflush(sealer->out) == 0 && !ferror(sealer->out);
    if (whole)
        fprintf(sealer->out, "checksum %08x\n", crc32_of(sealer->text, sealer->length));
    if (fclose(sealer->out) == 0 && whole)
        return sealer->text;
    free(sealer->text);
    return NULL;
}

char *sealed_open(char *text, const char *kind, int version, const char **problem)
{
    size_t length = strlen(text);
    size_t inside = length > SEAL_LENGTH ? length - SEAL_LENGTH : 0;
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
    if (!sealed_next(&text, &name, &value) || strcmp(name, expected) != 0 ||
        !number_parse_int(value, 1, INT_MAX, &found))
        return NULL;
    *problem = SEALED_TOO_NEW;
    if (found > version)
        return NULL;
    *problem = "it holds something that makes no sense";
    return text;
}

bool sealed_next(char **lines, const char **name, char **value)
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

bool sealed_numbers(char *value, int *numbers, int count, int most)
{
    for (int i = 0; i < count; i++)
        if (!value || !number_parse_int(strsep(&value, " "), 0, most, &numbers[i]))
            return false;
    return !value;
}
