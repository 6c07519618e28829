/* The envelope of every stored file: a first line that names its kind and version, lines of
 * "name value", and a last line with a CRC-32 of all before it. */
#ifndef STORAGE_ENVELOPE_H
#define STORAGE_ENVELOPE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *out; /* NULL if memory is out */
    char *text;
    size_t length;
} Envelope;

bool envelope_begin(Envelope *envelope, const char *kind, int version);

/* The whole text, to be freed; NULL if memory is out. */
char *envelope_finish(Envelope *envelope);

/* The problem of a file that is sound, but not for this program to judge. */
extern const char ENVELOPE_TOO_NEW[];

/* Checks the envelope and cuts it off in place. Returns the lines inside, or NULL and why.
 * `*version` is the latest that the caller can read, and becomes the file's own. */
char *envelope_open(char *text, const char *kind, int *version, const char **problem);

/* Cuts the next line off `*lines`. False at the end. */
bool envelope_next_line(char **lines, const char **name, char **value);

/* Cuts it off too, and returns its value if it has this name, else NULL. */
char *envelope_field(char **lines, const char *wanted);

/* Reads exactly `count` whole numbers from 0 to `most`, separated by spaces. */
bool envelope_read_numbers(char *value, int *numbers, int count, int most);

#endif
