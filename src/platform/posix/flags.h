/* Command lines. Unlike getopt_long this takes no abbreviations, so that a flag added later
 * cannot break a script. */
#ifndef PLATFORM_POSIX_FLAGS_H
#define PLATFORM_POSIX_FLAGS_H

#include "draughts/rules.h"

#include <stdbool.h>
#include <stdint.h>

enum { EXIT_USAGE = 2, FLAGS_MAX_REPEATS = 64 };

typedef struct {
    const char *values[FLAGS_MAX_REPEATS];
    int count;
} FlagList;

/* Exactly one of `is_set`, `value` and `list` is given. A table ends with a nameless flag. */
typedef struct {
    const char *name; /* "--fen"; or "DEPTH", without dashes, for a required bare word */
    bool *is_set;
    const char **value;
    FlagList *list;
} Flag;

/* Takes `--name value` and `--name=value`. Like all below, it logs the cause of a failure. */
bool flags_parse(char **arguments, const Flag *table);

bool flags_contain(char **arguments, const char *name);

/* These leave the value alone if `text` is NULL, as it is for a flag not given. */
bool flags_int(const char *name, const char *text, int least, int most, int *value);
bool flags_seed(const char *text, uint64_t *seed);
bool flags_variant(const char *text, DraughtsVariant *variant);

#endif
