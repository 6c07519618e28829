#include "core/notation/scanner.h"

#include "base/error.h"
#include "checkers/notation.h"

#include <string.h>

enum { QUOTED_LENGTH = 12 };

bool checkers_scan_begin(CheckersScanner *scanner, const char *text, CheckersError *error)
{
    *scanner = (CheckersScanner){text, error};
    if (!text)
        return checkers_fail(error, "there is no text");
    if (strnlen(text, CHECKERS_MAX_NOTATION + 1) > CHECKERS_MAX_NOTATION)
        return checkers_fail(error, "it is longer than %d bytes", CHECKERS_MAX_NOTATION);
    checkers_scan_accept(scanner, "\xEF\xBB\xBF"); /* a byte order mark */
    return !checkers_scan_at_end(scanner) || checkers_fail(error, "it is empty");
}

static char peek(CheckersScanner *scanner)
{
    scanner->at += strspn(scanner->at, " \t\r\n");
    return *scanner->at;
}

bool checkers_scan_accept(CheckersScanner *scanner, const char *word)
{
    peek(scanner);
    const char *at = scanner->at;
    for (; *word; word++, at++)
        if ((*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at) != *word)
            return false;
    scanner->at = at;
    return true;
}

bool checkers_scan_at_end(CheckersScanner *scanner)
{
    return peek(scanner) == '\0';
}

bool checkers_scan_at_digit(CheckersScanner *scanner)
{
    char next = peek(scanner);
    return next >= '0' && next <= '9';
}

bool checkers_scan_square(CheckersScanner *scanner, int *square)
{
    if (!checkers_scan_at_digit(scanner))
        return checkers_scan_expected(scanner, "a square number");
    int digits = (int)strspn(scanner->at, "0123456789");
    *square = 0;
    for (int i = 0; i < digits && *square <= CHECKERS_SQUARES; i++)
        *square = *square * 10 + (scanner->at[i] - '0');
    if (!checkers_only(*square))
        return checkers_fail(scanner->error, "there is no square %.*s: squares are 1 to %d",
                             digits < QUOTED_LENGTH ? digits : QUOTED_LENGTH, scanner->at,
                             CHECKERS_SQUARES);
    scanner->at += digits;
    return true;
}

bool checkers_scan_expected(CheckersScanner *scanner, const char *wanted)
{
    if (checkers_scan_at_end(scanner))
        return checkers_fail(scanner->error, "expected %s, but the text ends", wanted);
    return checkers_fail(scanner->error, "expected %s at \"%.*s\"", wanted, QUOTED_LENGTH,
                         scanner->at);
}
