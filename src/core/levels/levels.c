/* Answering a request by the method that the table of opponents names. */
#include "base/minmax.h"
#include "core/levels/opponents.h"
#include "core/levels/players.h"
#include "core/search/master.h"

/* The computer refuses a draw when it is further ahead than this. Master's search needs a smaller
 * lead than Hard's, because its leads are more often real. */
enum { HARD_PLAYS_ON = CHECKERS_SCORE_MAN / 3, MASTER_PLAYS_ON = CHECKERS_SCORE_MAN / 8 };

enum { HUNT_NODES = 30000, LIMITED_HASH_MIB = 1 };

/* A node-limited level gets a new Master of its own, so that neither earlier moves nor a machine's
 * databases change its strength. The seed varies the nodes, and so the games. */
static bool ask_master(MasterCall *call, const Opponent *opponent, const CheckersRequest *request,
                       CheckersAnswer *answer)
{
    if (opponent->method == PLAYS_MASTER)
        return call(request, answer);
    CheckersRandom random = {~request->seed};
    bool hunts = draughts_is_hunt(&request->position, FEW_TO_CATCH);
    int nodes = max_int(opponent->strength, hunts ? HUNT_NODES : 0);
    CheckersRequest limited = *request;
    limited.limits =
        (CheckersLimits){.nodes = (uint64_t)(nodes / 2 + checkers_random_below(&random, nodes))};
    limited.master =
        checkers_master_new(&(CheckersMasterOptions){.hash_mib = LIMITED_HASH_MIB}, NULL);
    bool answered = limited.master && call(&limited, answer);
    checkers_master_free(limited.master);
    return answered;
}

static bool choose_noisily(int mean_depth, const CheckersRequest *request, CheckersAnswer *answer)
{
    if (mean_depth >= DEPTH_SEEING_CAPTURES && draughts_is_hunt(&request->position, FEW_TO_CATCH))
        return draughts_hard_choose(request, answer);
    Candidates legal;
    draughts_candidates(&request->position, &legal);
    return draughts_noisy_choose(mean_depth, request, &legal, answer);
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
    case PLAYS_NOISY:
        return choose_noisily(opponent->strength, request, answer);
    case PLAYS_NODE_LIMITED:
    case PLAYS_MASTER:
        return ask_master(draughts_master_choose, opponent, request, answer);
    case PLAYS_ADAPTIVE:
        return draughts_adaptive_choose(request, answer);
    }
    return false;
}

static bool has_move(const CheckersRequest *request)
{
    return draughts_rules(request->position.variant) && draughts_can_move(&request->position);
}

bool checkers_choose_move(const CheckersRequest *request, CheckersAnswer *answer)
{
    const Opponent *opponent = checkers_opponent_of(request->level);
    if (!opponent || !has_move(request))
        return false;
    *answer = (CheckersAnswer){0};
    bool chosen = choose(opponent, request, answer);
    if (opponent->method != PLAYS_ADAPTIVE)
        answer->skill = request->skill;
    return chosen;
}

/* The levels below Hard ask Hard, since their own search may end in mid-exchange. */
bool checkers_accepts_draw(const CheckersRequest *request, CheckersSide side)
{
    const Opponent *opponent = checkers_opponent_of(request->level);
    bool by_master =
        opponent && (opponent->method == PLAYS_NODE_LIMITED || opponent->method == PLAYS_MASTER);
    CheckersAnswer answer = {0};
    bool searched = has_move(request) &&
                    (by_master ? ask_master(draughts_master_think, opponent, request, &answer)
                               : draughts_hard_choose(request, &answer));
    int lead = side == request->position.turn ? answer.score : -answer.score;
    return searched && !answer.stopped && lead <= (by_master ? MASTER_PLAYS_ON : HARD_PLAYS_ON);
}
