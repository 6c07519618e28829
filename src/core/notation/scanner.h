/* Reading short notation, blind to spaces and letter case. */
#ifndef CORE_NOTATION_SCANNER_H
#define CORE_NOTATION_SCANNER_H

#include "draughts/rules.h"

typedef struct {
    DraughtsVariant variant;
    const char *at;
    CheckersError *error;
} DraughtsScanner;

/* Fails on an unknown variant, and on text that is NULL, empty or over DRAUGHTS_MAX_NOTATION. */
bool draughts_scan_begin(DraughtsScanner *scanner, DraughtsVariant variant, const char *text,
                         CheckersError *error);

/* Passes over `word`, which is given in capitals, if it comes next. */
bool draughts_scan_accept(DraughtsScanner *scanner, const char *word);

bool draughts_scan_at_end(DraughtsScanner *scanner);
bool draughts_scan_at_digit(DraughtsScanner *scanner);
bool draughts_scan_at_square(DraughtsScanner *scanner);
bool draughts_scan_square(DraughtsScanner *scanner, int *square);

/* Fails, saying what was wanted and what stands there. */
bool draughts_scan_expected(DraughtsScanner *scanner, const char *wanted);

static inline bool takes_lettered_squares(const DraughtsRules *rules)
{
    return rules->lettered || rules->pdn.lettered_form;
}

#endif
