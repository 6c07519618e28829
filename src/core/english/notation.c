/* checkers/notation.h, as English draughts by the general rules. */
#include "checkers/notation.h"

#include "core/english/general.h"
#include "draughts/notation.h"

#include <stdio.h>

CheckersFen checkers_fen(const CheckersPosition *position)
{
    CheckersFen fen = {""};
    snprintf(fen.text, sizeof fen.text, "%.*s", CHECKERS_FEN_SIZE - 1,
             draughts_fen(GENERAL_POSITION(position)).text);
    return fen;
}

bool checkers_fen_parse(const char *text, CheckersPosition *position, CheckersError *error)
{
    DraughtsPosition read;
    if (!draughts_fen_parse(DRAUGHTS_ENGLISH, text, &read, error))
        return false;
    *position = checkers_from_position(&read);
    return true;
}

CheckersMoveText checkers_move_text(const CheckersMove *move)
{
    CheckersMoveText written = {""};
    snprintf(written.text, sizeof written.text, "%.*s", CHECKERS_MOVE_TEXT_SIZE - 1,
             draughts_move_text(DRAUGHTS_ENGLISH, GENERAL_MOVE(move)).text);
    return written;
}

bool checkers_move_parse(const CheckersPosition *position, const char *text, CheckersMove *move,
                         CheckersError *error)
{
    DraughtsMove read;
    if (!draughts_move_parse(GENERAL_POSITION(position), text, &read, error))
        return false;
    *move = checkers_from_move(&read);
    return true;
}
