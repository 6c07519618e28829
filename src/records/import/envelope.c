#include "records/import/envelope.h"

#include "base/number.h"
#include "records/model/fields.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

enum { CHECKSUM_LINE = sizeof "checksum 00000000\n" - 1 };

Envelope envelope_open(Bytes file, const char *kind, int latest_version)
{
    char *text = calloc(file.size + 1, 1);
    Envelope envelope = {IMPORT_DAMAGED, latest_version, text, text};
    if (!text || file.size <= CHECKSUM_LINE)
        return envelope;
    for (size_t i = 0; i < file.size; i++)
        text[i] = (char)(file.data[i] ? file.data[i] : '\n');
    size_t inside = file.size - CHECKSUM_LINE;
    char expected[64];
    snprintf(expected, sizeof expected, "checksum %08lx\n", crc32_z(0, file.data, inside));
    if (strcmp(text + inside, expected) != 0)
        return envelope;
    text[inside] = '\0';
    snprintf(expected, sizeof expected, "checkers-kiosk-%s", kind);
    const char *version = fields_take(&envelope.lines, expected);
    if (version && number_parse_int(version, 1, INT_MAX, &envelope.version))
        envelope.result = envelope.version > latest_version ? IMPORT_LATER_VERSION : IMPORT_WHOLE;
    return envelope;
}
