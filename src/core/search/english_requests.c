/* Requests and answers in the types of checkers/engine.h. */
#include "core/search/master.h"
#include "draughts/english.h"

static void pass_on_progress(void *context, const DraughtsAnswer *so_far)
{
    const CheckersRequest *const *request = context;
    CheckersAnswer english = checkers_from_answer(so_far);
    (*request)->on_progress((*request)->context, &english);
}

bool checkers_think_with(Thinker *think, const CheckersRequest *request, CheckersAnswer *answer)
{
    DraughtsRequest general = draughts_from_request(request);
    general.on_progress = request->on_progress ? pass_on_progress : NULL;
    general.context = &request;
    DraughtsAnswer answered;
    if (!think(&general, &answered))
        return false;
    *answer = checkers_from_answer(&answered);
    return true;
}

bool checkers_master_think(const CheckersRequest *request, CheckersAnswer *answer)
{
    return checkers_think_with(draughts_master_think, request, answer);
}
