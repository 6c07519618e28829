/* SQLite notices a broken structure, but not a changed value. So each page of our databases ends
 * with a CRC-32 of its number and its content, in bytes that SQLite is told to leave alone. */
#ifndef RECORDS_PAGES_H
#define RECORDS_PAGES_H

#include "base/bytes.h"

#include <stdbool.h>

enum { PAGE_BYTES = 4096, PAGE_CHECKSUM_BYTES = 4 };

/* Pages are numbered from 0 here. */
void page_seal(uint8_t *page, size_t number);
bool page_is_sound(const uint8_t *page, size_t number);

/* The same for a whole database, whose size must also be what its header says. */
void pages_seal(Bytes file);
bool pages_are_sound(Bytes file);

/* The name of a file system for SQLite that seals each page that it writes, and answers
 * SQLITE_IOERR_DATA for one that it reads and finds unsound. */
const char *pages_vfs(void);

/* The numbers in a database's header are big-endian. */
enum { HEADER_PAGE_COUNT = 28, HEADER_VERSION = 60, HEADER_APPLICATION = 68 };
uint32_t header_get(const uint8_t *first_page, int at);
void header_put(uint8_t *first_page, int at, uint32_t value);

#endif
