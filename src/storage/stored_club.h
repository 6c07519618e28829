/* The owner's PDN file, as it is kept on the table once loaded from a stick. */
#ifndef STORAGE_STORED_CLUB_H
#define STORAGE_STORED_CLUB_H

#include "base/decode.h"
#include "storage/club.h"

enum { STORED_CLUB_LARGEST = DECODE_MOST_GROWTH * CLUB_LARGEST_FILE + 1024 }; /* bytes */

/* To be freed; NULL if memory is out. */
char *stored_club_format(const char *pdn);

/* The PDN, within `text`, which is cut up. NULL on failure. */
const char *stored_club_open(char *text, const char **problem);

#endif
