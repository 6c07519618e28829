/* A run of bytes. Whoever hands one over says who frees it. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint8_t *data; /* NULL for none */
    size_t size;
} Bytes;

/* The text itself, not a copy. */
static inline Bytes bytes_of_text(char *text)
{
    return (Bytes){(uint8_t *)text, text ? strlen(text) : 0};
}

/* A copy, to be freed. NULL if there are no bytes, if they hold a zero, or if memory is out. */
static inline char *bytes_to_text(Bytes bytes)
{
    return bytes.data && !memchr(bytes.data, 0, bytes.size)
               ? strndup((const char *)bytes.data, bytes.size)
               : NULL;
}

#endif
