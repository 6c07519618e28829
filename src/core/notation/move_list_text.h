/* Reading the moves on one line of a built-in file. */
#ifndef CORE_NOTATION_MOVE_LIST_TEXT_H
#define CORE_NOTATION_MOVE_LIST_TEXT_H

#include "checkers/notation.h"

#include <stdio.h>
#include <string.h>

/* `*at` is on the space or tab before a move, and is left after it. False at the line's end. */
static inline bool next_listed_move(const char **at, const CheckersPosition *position,
                                    CheckersMove *move)
{
    if (**at != ' ' && **at != '\t')
        return false;
    int length = (int)strcspn(++*at, " \n");
    char text[CHECKERS_MOVE_TEXT_SIZE];
    snprintf(text, sizeof text, "%.*s", length, *at);
    *at += length;
    return checkers_move_parse(position, text, move, NULL);
}

#endif
