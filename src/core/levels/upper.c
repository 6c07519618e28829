#include "core/levels/upper.h"

#include "core/levels/evaluate.h"
#include "core/levels/opponents.h"
#include "core/search/master.h"

/* Master plays on for a smaller lead than Hard, because its leads are more often real. */
enum { WORTH_PLAYING_ON = CHECKERS_SCORE_MAN / 8 };

enum { HUNT_NODES = 30000, BRIEF_HASH_MIB = 1 };

bool checkers_level_is_upper(CheckersLevel level)
{
    const Opponent *opponent = checkers_opponent_of(level);
    return opponent && (opponent->method == PLAYS_BRIEFLY || opponent->method == PLAYS_MASTER);
}

/* On a new Master of its own, so that neither earlier moves nor a machine's databases change its
 * strength. The seed varies the nodes, and so the games. */
static bool think_briefly(Thinker *think, int nodes, const CheckersRequest *request,
                          CheckersAnswer *answer)
{
    CheckersRandom random = {~request->seed};
    if (draughts_is_hunt(&request->position, FEW_TO_CATCH) && nodes < HUNT_NODES)
        nodes = HUNT_NODES;
    CheckersRequest brief = *request;
    brief.limits =
        (CheckersLimits){.nodes = (uint64_t)(nodes / 2 + checkers_random_below(&random, nodes))};
    brief.master = checkers_master_new(&(CheckersMasterOptions){.hash_mib = BRIEF_HASH_MIB}, NULL);
    bool answered = brief.master && think(&brief, answer);
    checkers_master_free(brief.master);
    return answered;
}

static bool ask(Thinker *think, const CheckersRequest *request, CheckersAnswer *answer)
{
    const Opponent *opponent = checkers_opponent_of(request->level);
    if (!draughts_can_move(&request->position))
        return false;
    *answer = (CheckersAnswer){0};
    bool answered = opponent->method == PLAYS_MASTER
                        ? think(request, answer)
                        : think_briefly(think, opponent->strength, request, answer);
    answer->skill = request->skill;
    return answered;
}

bool draughts_upper_choose(const CheckersRequest *request, CheckersAnswer *answer)
{
    return ask(draughts_master_choose, request, answer);
}

bool draughts_upper_accepts_draw(const CheckersRequest *request, CheckersSide side)
{
    CheckersAnswer answer;
    return ask(draughts_master_think, request, &answer) && !answer.stopped &&
           (side == request->position.turn ? answer.score : -answer.score) <= WORTH_PLAYING_ON;
}
