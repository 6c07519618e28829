/* Answering a request by the method that the table of opponents names. */
#include "draughts/engine.h"

#include "base/error.h"
#include "core/levels/adaptive.h"
#include "core/levels/fallible.h"
#include "core/levels/opponents.h"
#include "core/levels/plain.h"
#include "core/levels/upper.h"
#include "draughts/english.h"

/* The computer plays on when it is ahead by more than this. */
enum { WORTH_PLAYING_ON = CHECKERS_SCORE_MAN / 3 };

CheckersLevel draughts_strongest_level(DraughtsVariant variant)
{
    return variant == DRAUGHTS_ENGLISH ? CHECKERS_MASTER : CHECKERS_HARD;
}

bool draughts_level_plays(CheckersLevel level, DraughtsVariant variant, CheckersError *error)
{
    if (!checkers_level_name(level) || !draughts_rules(variant))
        return checkers_fail(error, "there is no such level or rule set");
    CheckersLevel strongest = draughts_strongest_level(variant);
    return checkers_level_rung(level) <= checkers_level_rung(strongest) ||
           checkers_fail(
               error,
               "%s plays English draughts only; %s has the rungs up to %s (%d), and adaptive",
               checkers_level_name(level), draughts_rules(variant)->title,
               checkers_level_name(strongest), checkers_level_rung(strongest));
}

static bool choose_fallibly(int sight, const DraughtsRequest *request, DraughtsAnswer *answer)
{
    if (sight >= SIGHT_OF_CAPTURES && draughts_is_hunt(&request->position, FEW_TO_CATCH))
        return draughts_hard_choose(request, answer);
    Candidates legal;
    draughts_candidates(&request->position, &legal);
    return draughts_fallible_choose(sight, request, &legal, answer);
}

static void pass_on_progress(void *context, const CheckersAnswer *so_far)
{
    const DraughtsRequest *const *request = context;
    DraughtsAnswer general = draughts_from_answer(so_far);
    (*request)->on_progress((*request)->context, &general);
}

static bool choose_in_english(const DraughtsRequest *request, DraughtsAnswer *answer)
{
    CheckersRequest english = checkers_from_request(request);
    english.on_progress = request->on_progress ? pass_on_progress : NULL;
    english.context = &request;
    CheckersAnswer answered;
    if (!checkers_upper_choose(&english, &answered))
        return false;
    *answer = draughts_from_answer(&answered);
    return true;
}

static bool choose(const Opponent *opponent, const DraughtsRequest *request, DraughtsAnswer *answer)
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
        return choose_in_english(request, answer);
    case PLAYS_ADAPTIVELY:
        return draughts_adaptive_choose(request, answer);
    }
    return false;
}

bool draughts_choose_move(const DraughtsRequest *request, DraughtsAnswer *answer)
{
    if (!draughts_level_plays(request->level, request->position.variant, NULL) ||
        !draughts_can_move(&request->position))
        return false;
    *answer = (DraughtsAnswer){.skill = request->skill};
    return choose(checkers_opponent_of(request->level), request, answer);
}

bool draughts_accepts_draw(const DraughtsRequest *request, CheckersSide side)
{
    if (checkers_level_is_upper(request->level)) {
        CheckersRequest english = checkers_from_request(request);
        return draughts_level_plays(request->level, request->position.variant, NULL) &&
               checkers_upper_accepts_draw(&english, side);
    }
    /* The weaker levels ask Hard, since they may stop counting in mid-exchange. */
    DraughtsAnswer answer = {0};
    return draughts_can_move(&request->position) && draughts_hard_choose(request, &answer) &&
           !answer.stopped &&
           (side == request->position.turn ? answer.score : -answer.score) <= WORTH_PLAYING_ON;
}
