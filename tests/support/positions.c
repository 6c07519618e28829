#include "support/positions.h"

#include "support/unit.h"

DraughtsPosition position_in(DraughtsVariant variant, const char *fen)
{
    DraughtsPosition position = draughts_start_position(variant);
    CheckersError error;
    if (fen && !draughts_fen_parse(variant, fen, &position, &error))
        fail_msg("%s: %s", fen, error.message);
    return position;
}

CheckersPosition position_of(const char *fen)
{
    DraughtsPosition position = position_in(DRAUGHTS_ENGLISH, fen);
    return checkers_from_position(&position);
}

DraughtsMove move_in(const DraughtsPosition *position, const char *text)
{
    DraughtsMove move;
    CheckersError error;
    if (!draughts_move_parse(position, text, &move, &error))
        fail_msg("%s in %s: %s", text, draughts_fen(position).text, error.message);
    return move;
}

DraughtsGame *game_in(DraughtsVariant variant, const char *fen)
{
    DraughtsPosition start = position_in(variant, fen);
    DraughtsGame *game = draughts_game_new(&start, CHECKERS_DEFAULT_DRAW_AFTER);
    assert_non_null(game);
    return game;
}

void play_in(DraughtsGame *game, const char *moves)
{
    char text[DRAUGHTS_MOVE_TEXT_SIZE];
    for (int used = 0; sscanf(moves, "%63s%n", text, &used) == 1; moves += used) {
        DraughtsMove move = move_in(draughts_game_position(game), text);
        assert_true(draughts_game_play(game, &move));
    }
}

CheckersGame *game_from(const char *fen, int draw_after)
{
    CheckersPosition start = position_of(fen);
    CheckersGame *game = checkers_game_new(&start, draw_after);
    assert_non_null(game);
    return game;
}

void play_moves(CheckersGame *game, const char *moves)
{
    char text[CHECKERS_MOVE_TEXT_SIZE];
    for (int used = 0; sscanf(moves, "%31s%n", text, &used) == 1; moves += used) {
        CheckersMove move;
        CheckersError error;
        if (!checkers_move_parse(checkers_game_position(game), text, &move, &error))
            fail_msg("%s: %s", text, error.message);
        assert_true(checkers_game_play(game, &move));
    }
}

DraughtsPosition random_position_in(DraughtsVariant variant, CheckersRandom *random, int most)
{
    DraughtsPosition position = {.turn = checkers_random_below(random, 2), .variant = variant};
    int kings_in_four = checkers_random_below(random, 5);
    int last_row = draughts_board_size(variant) - 1;
    for (int side = CHECKERS_RED; side <= CHECKERS_WHITE; side++) {
        int wanted = 1 + checkers_random_below(random, most);
        while (draughts_count(position.pieces[side]) < wanted) {
            int square = 1 + checkers_random_below(random, draughts_square_count(variant));
            if (draughts_contains(position.pieces[0] | position.pieces[1], square))
                continue;
            position.pieces[side] |= draughts_only(square);
            if (draughts_row(variant, square) == (side == CHECKERS_RED ? last_row : 0) ||
                checkers_random_below(random, 4) < kings_in_four)
                position.kings |= draughts_only(square);
        }
    }
    return position;
}

CheckersPosition random_position(CheckersRandom *random, int most)
{
    DraughtsPosition position = random_position_in(DRAUGHTS_ENGLISH, random, most);
    return checkers_from_position(&position);
}
