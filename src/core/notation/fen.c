#include "checkers/notation.h"

#include "base/error.h"
#include "core/notation/scanner.h"
#include "core/rules/bitboard.h"

#include <stdio.h>

static char side_letter(CheckersSide side)
{
    return side == CHECKERS_RED ? 'B' : 'W';
}

static int write_side(const CheckersPosition *position, CheckersSide side, CheckersFen *fen,
                      int length)
{
    const int longest_field = sizeof ":W,K32";
    fen->text[length++] = ':';
    fen->text[length++] = side_letter(side);
    const char *comma = "";
    CHECKERS_FOR_EACH_SQUARE (square, position->pieces[side]) {
        if (length + longest_field > CHECKERS_FEN_SIZE)
            return length; /* only with more pieces than a valid position has */
        length += sprintf(fen->text + length, "%s%s%d", comma,
                          checkers_contains(position->kings, square) ? "K" : "", square);
        comma = ",";
    }
    return length;
}

CheckersFen checkers_fen(const CheckersPosition *position)
{
    CheckersFen fen = {{side_letter(position->turn)}};
    write_side(position, CHECKERS_RED, &fen, write_side(position, CHECKERS_WHITE, &fen, 1));
    return fen;
}

static bool read_side(CheckersScanner *scanner, CheckersSide *side)
{
    if (checkers_scan_accept(scanner, "W"))
        *side = CHECKERS_WHITE;
    else if (checkers_scan_accept(scanner, "B"))
        *side = CHECKERS_RED;
    else
        return false;
    return true;
}

/* One square or one range of them. */
static bool read_pieces(CheckersScanner *scanner, bool kings, CheckersSide side,
                        CheckersPosition *position)
{
    int first = 0;
    if (!checkers_scan_square(scanner, &first))
        return false;
    int last = first;
    if (checkers_scan_accept(scanner, "-") && !checkers_scan_square(scanner, &last))
        return false;
    if (last < first)
        return checkers_fail(scanner->error, "the range %d-%d runs backwards", first, last);
    for (int square = first; square <= last; square++) {
        if (!checkers_contains(bitboard_empty(position), square))
            return checkers_fail(scanner->error, "square %d is given twice", square);
        position->pieces[side] |= checkers_only(square);
        position->kings |= kings ? checkers_only(square) : 0;
    }
    return true;
}

static bool read_list(CheckersScanner *scanner, CheckersSide side, CheckersPosition *position)
{
    do {
        bool kings = checkers_scan_accept(scanner, "K");
        if (!kings && !checkers_scan_at_digit(scanner))
            return true;
        if (!read_pieces(scanner, kings, side, position))
            return false;
    } while (checkers_scan_accept(scanner, ","));
    return true;
}

static bool read_position(CheckersScanner *scanner, CheckersPosition *position)
{
    if (!read_side(scanner, &position->turn))
        return checkers_scan_expected(scanner, "the side to move (B or W)");
    bool listed[2] = {false, false};
    for (int lists = 0; lists < 2; lists++) {
        CheckersSide side = CHECKERS_RED;
        if (!checkers_scan_accept(scanner, ":") || !read_side(scanner, &side))
            return checkers_scan_expected(scanner, listed[CHECKERS_WHITE]
                                                       ? "\":B\" and Red's squares"
                                                       : "\":W\" and White's squares");
        if (listed[side])
            return checkers_fail(scanner->error, "%s's pieces (%c) are listed twice",
                                 checkers_side_name(side), side_letter(side));
        listed[side] = true;
        if (!read_list(scanner, side, position))
            return false;
    }
    return true;
}

bool checkers_fen_parse(const char *text, CheckersPosition *position, CheckersError *error)
{
    CheckersScanner scanner;
    if (!checkers_scan_begin(&scanner, text, error))
        return false;
    bool tagged = checkers_scan_accept(&scanner, "[FEN");
    bool quoted = checkers_scan_accept(&scanner, "\"");
    CheckersPosition read = {0};
    if (!read_position(&scanner, &read))
        return false;
    checkers_scan_accept(&scanner, ".");
    if (quoted && !checkers_scan_accept(&scanner, "\""))
        return checkers_scan_expected(&scanner, "a closing quote");
    if (tagged && !checkers_scan_accept(&scanner, "]"))
        return checkers_scan_expected(&scanner, "\"]\"");
    if (!checkers_scan_at_end(&scanner))
        return checkers_scan_expected(&scanner, "a comma and a square, or the end,");
    if (!checkers_position_check(&read, error))
        return false;
    *position = read;
    return true;
}
