/* Making a request from a game. */
#include "checkers/engine.h"

#include "core/kernels/english.h"

#include <string.h>

CheckersRequest checkers_request_at(const DraughtsGame *game, int plies_played)
{
    if (!draughts_game_position_at(game, plies_played))
        return (CheckersRequest){.level = CHECKERS_MASTER};
    /* The game is replayed from just before its last capture or man's move, since no earlier
     * position can repeat, and from the start of any exchange that this move was part of. */
    int first = plies_played - draughts_game_counts_at(game, plies_played).quiet_plies;
    first -= first > 0;
    while (first > 0 && (draughts_game_move_at(game, first)->captured ||
                         draughts_game_move_at(game, first - 1)->captured))
        first--;
    CheckersRequest request = {.position = *draughts_game_position_at(game, first),
                               .counts = draughts_game_counts_at(game, first),
                               .draw_after = draughts_game_draw_after(game),
                               .level = CHECKERS_MASTER,
                               .plies = first};
    for (int ply = first; ply < plies_played; ply++)
        checkers_request_play(&request, draughts_game_move_at(game, ply));
    return request;
}

CheckersRequest checkers_request(const DraughtsGame *game, CheckersLevel level, uint64_t seed)
{
    CheckersRequest request = checkers_request_at(game, draughts_game_plies(game));
    request.level = level;
    request.seed = seed;
    return request;
}

void checkers_request_play(CheckersRequest *request, const DraughtsMove *move)
{
    if (draughts_move_is_progress(&request->position, move)) {
        request->earlier_count = 0;
    } else {
        memmove(request->earlier + 1, request->earlier,
                sizeof request->earlier - sizeof *request->earlier);
        request->earlier[0] = position_key(&request->position);
        request->earlier_count += request->earlier_count < CHECKERS_MOST_EARLIER;
    }
    bool exchanging = move->captured || request->last_move.captured;
    request->lost_in_exchange =
        exchanging ? draughts_count(move->captured) - request->lost_in_exchange : 0;
    request->plies++;
    request->last_move = *move;
    request->last_move.variant = (uint8_t)request->position.variant;
    request->before_last_move = request->position;
    request->counts = draughts_counts_after(&request->counts, &request->position, move);
    request->position = draughts_after(&request->position, move);
}
