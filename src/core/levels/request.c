/* Making a request from a game. */
#include "checkers/engine.h"

#include "core/kernels/english.h"

#include <string.h>

CheckersRequest checkers_request_at(const CheckersGame *game, int plies_played)
{
    if (!checkers_game_position_at(game, plies_played))
        return (CheckersRequest){.level = CHECKERS_MASTER};
    int first = plies_played;
    while (first > 0 && !checkers_move_is_progress(checkers_game_position_at(game, first - 1),
                                                   checkers_game_move_at(game, first - 1)))
        first--;
    if (first > 0) /* the move that made progress too, since it may be the latest */
        first--;
    CheckersRequest request = {.position = *checkers_game_position_at(game, first),
                               .draw_after = checkers_game_draw_after(game),
                               .level = CHECKERS_MASTER,
                               .plies = first};
    for (int ply = first; ply < plies_played; ply++)
        checkers_request_play(&request, checkers_game_move_at(game, ply));
    return request;
}

CheckersRequest checkers_request(const CheckersGame *game, CheckersLevel level, uint64_t seed)
{
    CheckersRequest request = checkers_request_at(game, checkers_game_plies(game));
    request.level = level;
    request.seed = seed;
    return request;
}

void checkers_request_play(CheckersRequest *request, const CheckersMove *move)
{
    if (checkers_move_is_progress(&request->position, move)) {
        request->quiet_plies = request->earlier_count = 0;
    } else {
        KernelBoard board = kernel_board(&request->position);
        memmove(request->earlier + 1, request->earlier,
                sizeof request->earlier - sizeof *request->earlier);
        request->earlier[0] = kernel_key(&board);
        request->earlier_count += request->earlier_count < CHECKERS_MOST_EARLIER;
        request->quiet_plies++;
    }
    request->plies++;
    request->last_move = *move;
    request->before_last_move = request->position;
    request->position = checkers_after(&request->position, move);
}
