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
} Sealer;

bool sealed_begin(Sealer *sealer, const char *kind, int version);

/* The whole text, to be freed; NULL if memory is out. */
char *sealed_finish(Sealer *sealer);

/* The problem of a file that is sound, but not for this program to judge. */
extern const char SEALED_TOO_NEW[];

/* Checks the envelope and cuts it off in place. Returns the lines inside, or NULL and why. */
char *sealed_open(char *text, const char *kind, int version, const char **problem);

/* Cuts the next line off `*lines`. False at the end. */
bool sealed_next(char **lines, const char **name, char **value);

/* Reads exactly `count` whole numbers from 0 to `most`, separated by spaces. */
bool sealed_numbers(char *value, int *numbers, int count, int most);

#endif
