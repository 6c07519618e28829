/* The opening book: a line for each position, with its FEN and then the moves to choose from. */
#ifndef CORE_SEARCH_BOOK_H
#define CORE_SEARCH_BOOK_H

#include "core/kernels/english.h"

/* Lists the book's moves and returns their count, which is 0 out of the book. */
int checkers_book_moves(const DraughtsPosition *position, DraughtsMove moves[ENGLISH_MOST_MOVES]);

#endif
