/* Answering a request by the method that the table of opponents names. */
#include "checkers/engine.h"

#include "core/levels/adaptive.h"
#include "core/levels/fallible.h"
#include "core/levels/opponents.h"
#include "core/levels/plain.h"
#include "core/search/master.h"

/* The computer plays on when it is ahead by more than this. Master's leads are more often real. */
enum { WORTH_PLAYING_ON = CHECKERS_SCORE_MAN / 3, WORTH_MASTERS_WHILE = CHECKERS_SCORE_MAN / 8 };

enum {
    MOST_HUNTED = 3, /* with so few left to catch, the higher rungs take more care */
    HUNT_NODES = 30000,
    BRIEF_HASH_MIB = 1,
};

static bool choose_fallibly(int sight, const CheckersRequest *request, CheckersAnswer *answer)
{
    if (sight >= SIGHT_OF_CAPTURES && checkers_is_hunt(&request->position, MOST_HUNTED))
        return checkers_hard_choose(request, answer);
    CheckersMoveList legal;
    checkers_legal_moves(&request->position, &legal);
    return checkers_fallible_choose(sight, request, &legal, answer);
}

typedef bool Thinker(const CheckersRequest *request, CheckersAnswer *answer);

/* On a new Master of its own, so that neither earlier moves nor a machine's databases change its
 * strength. The seed varies the nodes, and so the games. */
static bool think_briefly(Thinker *think, int nodes, const CheckersRequest *request,
                          CheckersAnswer *answer)
{
    CheckersRandom random = {~request->seed};
    if (checkers_is_hunt(&request->position, MOST_HUNTED) && nodes < HUNT_NODES)
        nodes = HUNT_NODES;
    CheckersRequest brief = *request;
    brief.limits =
        (CheckersLimits){.nodes = (uint64_t)(nodes / 2 + checkers_random_below(&random, nodes))};
    brief.master = checkers_master_new(&(CheckersMasterOptions){.hash_mib = BRIEF_HASH_MIB}, NULL);
    bool answered = brief.master && think(&brief, answer);
    checkers_master_free(brief.master);
    return answered;
}

static bool choose(const Opponent *opponent, const CheckersRequest *request, CheckersAnswer *answer)
{
    switch (opponent->method) {
    case PLAYS_EASY:
        return checkers_easy_choose(request, answer);
    case PLAYS_MEDIUM:
        return checkers_medium_choose(request, answer);
    case PLAYS_HARD:
        return checkers_hard_choose(request, answer);
    case PLAYS_FALLIBLY:
        return choose_fallibly(opponent->strength, request, answer);
    case PLAYS_BRIEFLY:
        return think_briefly(checkers_master_choose, opponent->strength, request, answer);
    case PLAYS_MASTER:
        return checkers_master_choose(request, answer);
    case PLAYS_ADAPTIVELY:
        return checkers_adaptive_choose(request, answer);
    }
    return false;
}

bool checkers_choose_move(const CheckersRequest *request, CheckersAnswer *answer)
{
    const Opponent *opponent = checkers_opponent_of(request->level);
    if (!opponent || !checkers_can_move(&request->position))
        return false;
    *answer = (CheckersAnswer){0};
    bool chosen = choose(opponent, request, answer);
    if (opponent->method != PLAYS_ADAPTIVELY)
        answer->skill = request->skill;
    return chosen;
}

bool checkers_accepts_draw(const CheckersRequest *request, CheckersSide side)
{
    const Opponent *opponent = checkers_opponent_of(request->level);
    if (!checkers_can_move(&request->position))
        return false;
    CheckersAnswer answer = {0};
    int worth_playing_on = WORTH_MASTERS_WHILE;
    bool judged = false;
    if (opponent && opponent->method == PLAYS_MASTER) {
        judged = checkers_master_think(request, &answer);
    } else if (opponent && opponent->method == PLAYS_BRIEFLY) {
        judged = think_briefly(checkers_master_think, opponent->strength, request, &answer);
    } else { /* the weaker levels ask Hard, since they may stop counting in mid-exchange */
        judged = checkers_hard_choose(request, &answer);
        worth_playing_on = WORTH_PLAYING_ON;
    }
    int lead = side == request->position.turn ? answer.score : -answer.score;
    return judged && !answer.stopped && lead <= worth_playing_on;
}
