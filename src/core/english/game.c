/* checkers/game.h, as English draughts by the general rules. */
#include "core/english/general.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 128 };

typedef struct {
    CheckersMove move; /* that led here; empty in the first */
    CheckersPosition position;
} Copy;

/* Callers are given pointers to positions and moves, so each is kept in the English type too. */
struct CheckersGame {
    DraughtsGame *general;
    Copy *copies;
    int capacity;
};

const DraughtsGame *draughts_from_game(const CheckersGame *game)
{
    return game->general;
}

CheckersGame *checkers_game_new(const CheckersPosition *start, int draw_after)
{
    CheckersGame *game = start && draw_after >= 0 ? malloc(sizeof *game) : NULL;
    if (!game)
        return NULL;
    *game = (CheckersGame){draughts_game_new(GENERAL_POSITION(start), draw_after),
                           malloc(FIRST_CAPACITY * sizeof *game->copies), FIRST_CAPACITY};
    if (!game->general || !game->copies) {
        checkers_game_free(game);
        return NULL;
    }
    game->copies[0] = (Copy){.position = *start};
    return game;
}

void checkers_game_free(CheckersGame *game)
{
    if (!game)
        return;
    draughts_game_free(game->general);
    free(game->copies);
    free(game);
}

static bool make_room(CheckersGame *game)
{
    if (checkers_game_plies(game) < game->capacity)
        return true;
    Copy *copies = realloc(game->copies, 2 * (size_t)game->capacity * sizeof *copies);
    if (!copies)
        return false;
    game->copies = copies;
    game->capacity *= 2;
    return true;
}

bool checkers_game_play(CheckersGame *game, const CheckersMove *move)
{
    if (!draughts_game_play(game->general, GENERAL_MOVE(move)))
        return false;
    Copy next = {*move, checkers_from_position(draughts_game_position(game->general))};
    if (!make_room(game)) {
        draughts_game_undo(game->general);
        return false;
    }
    game->copies[checkers_game_plies(game)] = next;
    return true;
}

CheckersGame *checkers_from_game(const DraughtsGame *game)
{
    CheckersPosition start = checkers_from_position(draughts_game_position_at(game, 0));
    int draw_after = draughts_game_draw_after(game);
    CheckersGame *copy = checkers_game_new(&start, draw_after == DRAUGHTS_PLAY_ON ? 0 : draw_after);
    for (int ply = 0; copy && ply < draughts_game_plies(game); ply++) {
        CheckersMove move = checkers_from_move(draughts_game_move_at(game, ply));
        if (!checkers_game_play(copy, &move)) {
            checkers_game_free(copy);
            return NULL;
        }
    }
    return copy;
}

bool checkers_game_undo(CheckersGame *game)
{
    return draughts_game_undo(game->general);
}

bool checkers_game_resign(CheckersGame *game, CheckersSide loser)
{
    return draughts_game_resign(game->general, loser);
}

bool checkers_game_lose_on_time(CheckersGame *game, CheckersSide loser)
{
    return draughts_game_lose_on_time(game->general, loser);
}

bool checkers_game_agree_draw(CheckersGame *game)
{
    return draughts_game_agree_draw(game->general);
}

bool checkers_game_claim_draw(CheckersGame *game)
{
    return draughts_game_claim_draw(game->general);
}

bool checkers_game_can_claim_draw(const CheckersGame *game)
{
    return draughts_game_can_claim_draw(game->general);
}

CheckersResult checkers_game_result(const CheckersGame *game)
{
    DraughtsResult result = draughts_game_result(game->general);
    return (CheckersResult){result.outcome, result.reason};
}

bool checkers_game_is_over(const CheckersGame *game)
{
    return draughts_game_is_over(game->general);
}

bool checkers_game_ended_by_players(const CheckersGame *game)
{
    return draughts_game_ended_by_players(game->general);
}

int checkers_game_plies(const CheckersGame *game)
{
    return draughts_game_plies(game->general);
}

const CheckersPosition *checkers_game_position(const CheckersGame *game)
{
    return &game->copies[checkers_game_plies(game)].position;
}

const CheckersPosition *checkers_game_position_at(const CheckersGame *game, int plies_played)
{
    bool known = draughts_game_position_at(game->general, plies_played) != NULL;
    return known ? &game->copies[plies_played].position : NULL;
}

const CheckersMove *checkers_game_move_at(const CheckersGame *game, int index_from_zero)
{
    bool known = draughts_game_move_at(game->general, index_from_zero) != NULL;
    return known ? &game->copies[index_from_zero + 1].move : NULL;
}

int checkers_game_draw_after(const CheckersGame *game)
{
    return draughts_game_draw_after(game->general);
}

int checkers_game_quiet_plies(const CheckersGame *game)
{
    return draughts_game_counts(game->general).quiet_plies;
}
