/* checkers/position.h and checkers/move.h, as English draughts by the general rules. */
#include "core/english/general.h"

#include "core/rules/make_move.h"
#include "core/rules/movegen.h"

#include <string.h>

DraughtsPosition draughts_from_position(const CheckersPosition *position)
{
    return (DraughtsPosition){.pieces = {position->pieces[0], position->pieces[1]},
                              .kings = position->kings,
                              .turn = position->turn,
                              .variant = DRAUGHTS_ENGLISH};
}

CheckersPosition checkers_from_position(const DraughtsPosition *position)
{
    return (CheckersPosition){
        .pieces = {(CheckersSquares)position->pieces[0], (CheckersSquares)position->pieces[1]},
        .kings = (CheckersSquares)position->kings,
        .turn = position->turn};
}

DraughtsMove draughts_from_move(const CheckersMove *move)
{
    DraughtsMove general = {.captured = move->captured, .length = move->length};
    memcpy(general.path, move->path, sizeof move->path);
    return general;
}

CheckersMove checkers_from_move(const DraughtsMove *move)
{
    CheckersMove english = {.captured = (CheckersSquares)move->captured, .length = move->length};
    memcpy(english.path, move->path, sizeof english.path);
    return english;
}

int checkers_square_at(int row, int column)
{
    return draughts_square_at(DRAUGHTS_ENGLISH, row, column);
}

CheckersPosition checkers_start_position(void)
{
    return checkers_odds_position(CHECKERS_MAX_PIECES, CHECKERS_MAX_PIECES);
}

CheckersPosition checkers_odds_position(int red_men, int white_men)
{
    DraughtsPosition position = draughts_odds_position(DRAUGHTS_ENGLISH, red_men, white_men);
    return checkers_from_position(&position);
}

bool checkers_position_equal(const CheckersPosition *a, const CheckersPosition *b)
{
    return draughts_position_equal(GENERAL_POSITION(a), GENERAL_POSITION(b));
}

bool checkers_position_check(const CheckersPosition *position, CheckersError *error)
{
    return draughts_position_check(position ? GENERAL_POSITION(position) : NULL, error);
}

const char *checkers_side_name(CheckersSide side)
{
    return draughts_side_name(DRAUGHTS_ENGLISH, side);
}

/* This one has always gone by the path alone, whatever the move says that it takes. */
int checkers_move_jumped(const CheckersMove *move, int hop)
{
    DraughtsSquares between = 0;
    if (hop >= 1 && hop < move->length)
        draughts_squares_between(DRAUGHTS_ENGLISH, move->path[hop - 1], move->path[hop], &between);
    return draughts_count(between) == 1 ? draughts_first(between) : 0;
}

bool checkers_move_equal(const CheckersMove *a, const CheckersMove *b)
{
    return a->length <= CHECKERS_MAX_PATH && draughts_move_equal(GENERAL_MOVE(a), GENERAL_MOVE(b));
}

int checkers_legal_moves(const CheckersPosition *position, CheckersMoveList *list)
{
    DraughtsMove moves[CHECKERS_MAX_MOVES];
    list->count = draughts_list_choices(GENERAL_POSITION(position), moves, CHECKERS_MAX_MOVES);
    for (int i = 0; i < list->count; i++)
        list->moves[i] = checkers_from_move(&moves[i]);
    return list->count;
}

bool checkers_move_is_legal(const CheckersPosition *position, const CheckersMove *move)
{
    return draughts_move_is_legal(GENERAL_POSITION(position), GENERAL_MOVE(move));
}

bool checkers_can_move(const CheckersPosition *position)
{
    return draughts_can_move(GENERAL_POSITION(position));
}

CheckersSquares checkers_capturers(const CheckersPosition *position)
{
    return (CheckersSquares)draughts_capturers(GENERAL_POSITION(position));
}

CheckersPosition checkers_after(const CheckersPosition *position, const CheckersMove *move)
{
    DraughtsPosition next =
        move_after(&GRIDS[DRAUGHTS_BOARD_32], GENERAL_POSITION(position), GENERAL_MOVE(move));
    return checkers_from_position(&next);
}

bool checkers_move_crowns(const CheckersPosition *position, const CheckersMove *move)
{
    return draughts_move_crowning_hop(GENERAL_POSITION(position), GENERAL_MOVE(move)) != 0;
}

bool checkers_move_is_progress(const CheckersPosition *position, const CheckersMove *move)
{
    return move_is_progress(GENERAL_POSITION(position), GENERAL_MOVE(move));
}
