#include "core/notation/scanner.h"

#include "base/error.h"
#include "base/minmax.h"
#include "base/utf8.h"
#include "draughts/notation.h"

#include <string.h>

enum { QUOTED_LENGTH = 12 };

bool draughts_scan_begin(DraughtsScanner *scanner, DraughtsVariant variant, const char *text,
                         CheckersError *error)
{
    *scanner = (DraughtsScanner){variant, text, error};
    if (!draughts_rules(variant))
        return checkers_fail(error, "there is no rule set number %d", (int)variant);
    if (!text)
        return checkers_fail(error, "there is no text");
    if (strnlen(text, DRAUGHTS_MAX_NOTATION + 1) > DRAUGHTS_MAX_NOTATION)
        return checkers_fail(error, "it is longer than %d bytes", DRAUGHTS_MAX_NOTATION);
    draughts_scan_accept(scanner, "\xEF\xBB\xBF"); /* a byte order mark */
    return !draughts_scan_at_end(scanner) || checkers_fail(error, "it is empty");
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static char peek(DraughtsScanner *scanner)
{
    scanner->at += strspn(scanner->at, " \t\r\n");
    return *scanner->at;
}

bool draughts_scan_accept(DraughtsScanner *scanner, const char *word)
{
    peek(scanner);
    const char *at = scanner->at;
    for (; *word; word++, at++)
        if (ascii_upper(*at) != *word)
            return false;
    scanner->at = at;
    return true;
}

bool draughts_scan_at_end(DraughtsScanner *scanner)
{
    return peek(scanner) == '\0';
}

bool draughts_scan_at_digit(DraughtsScanner *scanner)
{
    return is_digit(peek(scanner));
}

static bool at_lettered_square(DraughtsScanner *scanner)
{
    int letter = ascii_upper(peek(scanner));
    return takes_lettered_squares(draughts_rules(scanner->variant)) && letter >= 'A' &&
           letter <= 'Z' && is_digit(scanner->at[1]);
}

bool draughts_scan_at_square(DraughtsScanner *scanner)
{
    return draughts_scan_at_digit(scanner) || at_lettered_square(scanner);
}

/* Any number past the largest square stands for all of them. */
static int take_number(DraughtsScanner *scanner)
{
    int number = 0;
    for (; is_digit(*scanner->at); scanner->at++)
        if (number <= DRAUGHTS_MAX_SQUARES)
            number = number * 10 + (*scanner->at - '0');
    return number;
}

static int quoted_length(const DraughtsScanner *scanner, const char *start)
{
    return min_int((int)(scanner->at - start), QUOTED_LENGTH);
}

static bool scan_lettered_square(DraughtsScanner *scanner, int *square)
{
    DraughtsVariant variant = scanner->variant;
    const char *start = scanner->at;
    int column = ascii_upper(*scanner->at++) - 'A';
    *square =
        draughts_square_at(variant, draughts_board_size(variant) - take_number(scanner), column);
    bool all_in_play = draughts_rules(variant)->board == DRAUGHTS_BOARD_64;
    return *square ||
           checkers_fail(scanner->error, "there is no square %.*s: squares are %sa1 to h8",
                         quoted_length(scanner, start), start,
                         all_in_play ? "" : "the dark ones from ");
}

bool draughts_scan_square(DraughtsScanner *scanner, int *square)
{
    const DraughtsRules *rules = draughts_rules(scanner->variant);
    if (at_lettered_square(scanner))
        return scan_lettered_square(scanner, square);
    /* Nobody numbers a board on which all the squares are in play. */
    if (!draughts_scan_at_digit(scanner) || rules->board == DRAUGHTS_BOARD_64)
        return draughts_scan_expected(scanner,
                                      rules->lettered ? "a square like c3" : "a square number");
    const char *start = scanner->at;
    int squares = draughts_square_count(scanner->variant);
    *square = take_number(scanner);
    return (*square >= 1 && *square <= squares) ||
           checkers_fail(scanner->error, "there is no square %.*s: squares are 1 to %d",
                         quoted_length(scanner, start), start, squares);
}

bool draughts_scan_expected(DraughtsScanner *scanner, const char *wanted)
{
    if (draughts_scan_at_end(scanner))
        return checkers_fail(scanner->error, "expected %s, but the text ends", wanted);
    return checkers_fail(scanner->error, "expected %s at \"%.*s\"", wanted, QUOTED_LENGTH,
                         scanner->at);
}

bool draughts_square_parse(DraughtsVariant variant, const char *text, int *square,
                           CheckersError *error)
{
    DraughtsScanner scanner;
    int read = 0;
    if (!draughts_scan_begin(&scanner, variant, text, error) ||
        !draughts_scan_square(&scanner, &read))
        return false;
    if (!draughts_scan_at_end(&scanner))
        return draughts_scan_expected(&scanner, "the end");
    *square = read;
    return true;
}
