/* Reading short notation, blind to spaces and letter case. */
#ifndef CORE_NOTATION_SCANNER_H
#define CORE_NOTATION_SCANNER_H

#include "checkers/error.h"

#include <stdbool.h>

typedef struct {
    const char *at;
    CheckersError *error;
} CheckersScanner;

/* Fails on text that is empty or over CHECKERS_MAX_NOTATION. */
bool checkers_scan_begin(CheckersScanner *scanner, const char *text, CheckersError *error);

/* Passes over `word`, which is given in capitals, if it comes next. */
bool checkers_scan_accept(CheckersScanner *scanner, const char *word);

bool checkers_scan_at_end(CheckersScanner *scanner);
bool checkers_scan_at_digit(CheckersScanner *scanner);
bool checkers_scan_square(CheckersScanner *scanner, int *square);

/* Fails, saying what was wanted and what stands there. */
bool checkers_scan_expected(CheckersScanner *scanner, const char *wanted);

#endif
