/* Reading lines of "name value". Each call cuts the text up in place. */
#ifndef RECORDS_MODEL_FIELDS_H
#define RECORDS_MODEL_FIELDS_H

#include <stdbool.h>

/* Cuts the next line off `*lines`. False at the end. */
bool fields_next(char **lines, const char **name, char **value);

/* The same if the next line has this name, and returns its value. Otherwise NULL. */
char *fields_take(char **lines, const char *name);

/* Reads exactly `count` whole numbers from 0 to `most`, separated by spaces. */
bool fields_numbers(char *value, int *numbers, int count, int most);

#endif
