/* Reading text from left to right, in either case of A to Z. Each call moves `*at` past what it has
 * read. */
#ifndef SETTINGS_SCAN_H
#define SETTINGS_SCAN_H

#include <stdbool.h>
#include <stddef.h>

/* Takes the first of the words, which are separated by bars, that comes next after any spaces. */
bool scan_word(const char **at, const char *words);

/* What stands between the two ends of a range, and between the items of a list. */
bool scan_dash(const char **at);
bool scan_comma(const char **at);

/* Returns how many digits there are. The value is -1 unless that is from one to four. */
size_t scan_digits(const char **at, int *value);

/* The index of the name that is next, whole or cut to no fewer than `least` letters; or -1. */
int scan_name(const char **at, const char *const *names, int count, size_t least);

#endif
