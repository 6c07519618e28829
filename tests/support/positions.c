#include "support/positions.h"

#include "core/rules/movegen.h"
#include "support/unit.h"

DraughtsPosition position_in(DraughtsVariant variant, const char *fen)
{
    DraughtsPosition position = draughts_start_position(variant);
    CheckersError error;
    if (fen && !draughts_fen_parse(variant, fen, &position, &error))
        fail_msg("%s: %s", fen, error.message);
    return position;
}

DraughtsPosition position_of(const char *fen)
{
    return position_in(DRAUGHTS_ENGLISH, fen);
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

DraughtsGame *game_from(const char *fen, int draw_after)
{
    DraughtsPosition start = position_of(fen);
    DraughtsGame *game = draughts_game_new(&start, draw_after);
    assert_non_null(game);
    return game;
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

DraughtsPosition random_position(CheckersRandom *random, int most)
{
    return random_position_in(DRAUGHTS_ENGLISH, random, most);
}

int legal_paths(const DraughtsPosition *position, DraughtsMoveList *list)
{
    return list->count = draughts_list_choices(position, list->moves, DRAUGHTS_MAX_MOVES);
}

DraughtsPdnReader *english_reader(const char *text, size_t size, CheckersError *error)
{
    DraughtsPdnReader *reader = draughts_pdn_open(text, size, DRAUGHTS_ENGLISH, error);
    if (reader)
        draughts_pdn_refuse_others(reader);
    return reader;
}
