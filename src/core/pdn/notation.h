/* From moves and positions as they are written to the squares that they name. */
#ifndef CORE_PDN_NOTATION_H
#define CORE_PDN_NOTATION_H

#include "core/pdn/lexer.h"

/* A board that its players number may come with letters, and then a1 is the near left corner from
 * `seat`. */
typedef struct {
    DraughtsVariant variant;
    CheckersSide seat;
} PdnBoard;

bool draughts_pdn_has_foreign_letters(DraughtsVariant variant, const PdnToken *token);
bool draughts_pdn_is_readable_move(DraughtsVariant variant, const PdnToken *token);

/* Reads the move at the lexer's token. If it is a capture written hop by hop, the lexer is left at
 * the last hop. A short move, like "cd4", has the squares of its file in `captured`. */
bool draughts_pdn_read_move(PdnLexer *lexer, PdnBoard board, const DraughtsPosition *position,
                            DraughtsMove *written, CheckersError *error);

/* The legal moves that it may stand for. Returns their count. */
int draughts_pdn_routes(const DraughtsPosition *position, const DraughtsMove *written,
                        DraughtsMoveList *routes);

bool draughts_pdn_fen_has_foreign_letters(DraughtsVariant variant, const char *fen);
bool draughts_pdn_read_fen(PdnBoard board, const char *fen, DraughtsPosition *position,
                           CheckersError *error);

#endif
