/* Answering a request by the method that the table of opponents names. */
#include "checkers/engine.h"

#include "core/levels/adaptive.h"
#include "core/levels/opponents.h"
#include "core/levels/plain.h"
#include "core/levels/players.h"
#include "core/levels/upper.h"

/* The computer plays on when it is ahead by more than this. */
enum { WORTH_PLAYING_ON = CHECKERS_SCORE_MAN / 3 };

static bool choose_fallibly(int sight, const CheckersRequest *request, CheckersAnswer *answer)
{
    if (sight >= SIGHT_OF_CAPTURES && draughts_is_hunt(&request->position, FEW_TO_CATCH))
        return draughts_hard_choose(request, answer);
    Candidates legal;
    draughts_candidates(&request->position, &legal);
    return draughts_fallible_choose(sight, request, &legal, answer);
}

static bool choose(const Opponent *opponent, const CheckersRequest *request, CheckersAnswer *answer)
{
    switch (opponent->method) {
    case PLAYS_EASY:
        return draughts_easy_choose(request, answer);
    case PLAYS_MEDIUM:
        return draughts_medium_choose(request, answer);
    case PLAYS_HARD:
        return draughts_hard_choose(request, answer);
    case PLAYS_FALLIBLY:
        return choose_fallibly(opponent->strength, request, answer);
    case PLAYS_BRIEFLY:
    case PLAYS_MASTER:
        return draughts_upper_choose(request, answer);
    case PLAYS_ADAPTIVELY:
        return draughts_adaptive_choose(request, answer);
    }
    return false;
}

bool checkers_choose_move(const CheckersRequest *request, CheckersAnswer *answer)
{
    if (!checkers_level_name(request->level) || !draughts_rules(request->position.variant) ||
        !draughts_can_move(&request->position))
        return false;
    *answer = (CheckersAnswer){.skill = request->skill};
    return choose(checkers_opponent_of(request->level), request, answer);
}

bool checkers_accepts_draw(const CheckersRequest *request, CheckersSide side)
{
    if (checkers_level_is_upper(request->level))
        return draughts_rules(request->position.variant) &&
               draughts_upper_accepts_draw(request, side);
    /* The weaker levels ask Hard, since they may stop counting in mid-exchange. */
    CheckersAnswer answer = {0};
    return draughts_can_move(&request->position) && draughts_hard_choose(request, &answer) &&
           !answer.stopped &&
           (side == request->position.turn ? answer.score : -answer.score) <= WORTH_PLAYING_ON;
}
