/* Turning text, however it was saved, into UTF-8. */
#ifndef BASE_DECODE_H
#define BASE_DECODE_H

#include <stddef.h>

enum { DECODE_MAX_GROWTH = 3 /* bytes written for each byte read */ };

/* Takes UTF-16, else valid UTF-8, else Windows-1252. A byte order mark stays as U+FEFF, and what
 * stands for no character becomes U+FFFD. Returns `*length` bytes and a final zero, to be freed, or
 * NULL with errno set. */
char *checkers_decode(const char *bytes, size_t size, size_t *length);

#endif
