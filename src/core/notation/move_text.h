/* The steps of reading a move, for PDN, where a later move may settle an earlier one. */
#ifndef CORE_NOTATION_MOVE_TEXT_H
#define CORE_NOTATION_MOVE_TEXT_H

#include "draughts/notation.h"

/* Reads the squares as they are written, into a move that takes nothing. */
bool draughts_read_path(DraughtsVariant variant, const char *text, DraughtsMove *written,
                        CheckersError *error);

/* The legal move with just those squares, or else all that have the two as their ends. */
int draughts_routes(const DraughtsPosition *position, const DraughtsMove *written,
                    DraughtsMoveList *routes);

/* Adds a legal move, unless the rule set does not tell it from one that is there. */
void draughts_add_route(const DraughtsPosition *position, const DraughtsMove *move,
                        DraughtsMoveList *routes);

/* Fails, naming the rule that forbids those squares. */
bool draughts_refuse_path(const DraughtsPosition *position, const DraughtsMove *written,
                          CheckersError *error);

#endif
