#include "core/search/book.h"

#include "base/embedded_data.h"
#include "core/notation/move_list_text.h"

#include <stdio.h>
#include <string.h>

int checkers_book_moves(const CheckersPosition *position, CheckersMoveList *list)
{
    char heading[CHECKERS_FEN_SIZE + 2];
    snprintf(heading, sizeof heading, "\n%s ", checkers_fen(position).text);
    const char *at = strstr((const char *)CHECKERS_BOOK, heading);
    list->count = 0;
    if (!at)
        return 0;
    at += strlen(heading) - 1;
    while (list->count < CHECKERS_MAX_MOVES &&
           next_listed_move(&at, position, &list->moves[list->count]))
        list->count++;
    return list->count;
}
