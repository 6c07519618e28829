#include "storage/stored_club.h"

#include "storage/envelope.h"

enum { VERSION = 1 };

char *stored_club_format(const char *pdn)
{
    Envelope envelope;
    if (!envelope_begin(&envelope, "club", VERSION))
        return NULL;
    fprintf(envelope.out, "%s\n", pdn);
    return envelope_finish(&envelope);
}

const char *stored_club_open(char *text, const char **problem)
{
    return envelope_open(text, "club", &(int){VERSION}, problem);
}
