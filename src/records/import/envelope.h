/* The envelope of the text files of versions up to 0.2.0: a first line that names the kind and the
 * version, lines of "name value", and a last line with a CRC-32 of all before it. */
#ifndef RECORDS_IMPORT_ENVELOPE_H
#define RECORDS_IMPORT_ENVELOPE_H

#include "base/bytes.h"

typedef enum { IMPORT_WHOLE, IMPORT_DAMAGED, IMPORT_LATER_VERSION } ImportResult;

typedef struct {
    ImportResult result;
    int version;
    char *text;  /* to be freed; NULL if memory is out */
    char *lines; /* within it; if it is damaged, all that it has, for what can be made of that */
} Envelope;

Envelope envelope_open(Bytes file, const char *kind, int latest_version);

#endif
