/* The requests of checkers/engine.h, as English draughts for the general levels. */
#include "draughts/english.h"

#include "core/search/master.h"

CheckersRequest checkers_request_at(const CheckersGame *game, int plies_played)
{
    DraughtsRequest general = draughts_request_at(draughts_from_game(game), plies_played);
    return checkers_from_request(&general);
}

CheckersRequest checkers_request(const CheckersGame *game, CheckersLevel level, uint64_t seed)
{
    DraughtsRequest general = draughts_request(draughts_from_game(game), level, seed);
    return checkers_from_request(&general);
}

void checkers_request_play(CheckersRequest *request, const CheckersMove *move)
{
    DraughtsRequest general = draughts_from_request(request);
    DraughtsMove played = draughts_from_move(move);
    draughts_request_play(&general, &played);
    CheckersRequest next = checkers_from_request(&general);
    next.on_progress = request->on_progress;
    next.context = request->context;
    *request = next;
}

bool checkers_choose_move(const CheckersRequest *request, CheckersAnswer *answer)
{
    return checkers_think_with(draughts_choose_move, request, answer);
}

CheckersSkill checkers_judge_last_move(const CheckersRequest *request)
{
    DraughtsRequest general = draughts_from_request(request);
    return draughts_judge_last_move(&general);
}

bool checkers_accepts_draw(const CheckersRequest *request, CheckersSide side)
{
    DraughtsRequest general = draughts_from_request(request);
    return draughts_accepts_draw(&general, side);
}

CheckersPosition checkers_random_opening(CheckersRandom *random)
{
    DraughtsPosition opening = draughts_random_opening(DRAUGHTS_ENGLISH, random);
    return checkers_from_position(&opening);
}
