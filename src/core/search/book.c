#include "core/search/book.h"

#include "base/embedded_data.h"
#include "draughts/notation.h"

#include <stdio.h>
#include <string.h>

int checkers_book_moves(const DraughtsPosition *position, DraughtsMove moves[ENGLISH_MOST_MOVES])
{
    char heading[DRAUGHTS_FEN_SIZE + 2];
    snprintf(heading, sizeof heading, "\n%s ", draughts_fen(position).text);
    const char *at = strstr((const char *)CHECKERS_BOOK, heading);
    int count = 0;
    if (!at)
        return 0;
    for (at += strlen(heading) - 1; *at == ' ' && count < ENGLISH_MOST_MOVES; count++) {
        char text[DRAUGHTS_MOVE_TEXT_SIZE];
        int length = (int)strcspn(++at, " \n");
        snprintf(text, sizeof text, "%.*s", length, at);
        at += length;
        if (!draughts_move_parse(position, text, &moves[count], NULL))
            break;
    }
    return count;
}
