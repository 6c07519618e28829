/* Easy, Medium and Hard. Their seeded games are released, and must stay as they are. */
#include "core/levels/players.h"

#include <limits.h>

static const SearchOptions MEDIUM = {.depth = 4, .evaluate = draughts_evaluate_material};
static const SearchOptions HARD = {
    .depth = 7, .quiescence_plies = INT_MAX, .evaluate = draughts_evaluate_position};

/* Taking more pieces ranks first, then crowning, moving a man, and a king's step nearer. */
static int progress_of(const DraughtsPosition *position, const DraughtsMove *move)
{
    enum { MAN_MOVES = 2, CROWNS = 3, EACH_CAPTURE = 4 };
    if (draughts_move_is_progress(position, move))
        return EACH_CAPTURE * draughts_count(move->captured) +
               (draughts_move_crowning_hop(position, move) ? CROWNS : MAN_MOVES);
    return draughts_steps_to_reach(position, draughts_move_from(move)) -
           draughts_steps_to_reach(position, draughts_move_to(move));
}

static void keep_most_progress(const DraughtsPosition *position, Candidates *list)
{
    int most = INT_MIN;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        int progress = progress_of(position, &list->moves[i]);
        if (progress > most) {
            most = progress;
            kept = 0;
        }
        if (progress == most)
            list->moves[kept++] = list->moves[i];
    }
    list->count = kept;
}

/* A gain that the search sees after every move could be put off for ever. Among equal moves, those
 * that shallower searches prefer take it soonest. */
static void keep_soonest_gain(DraughtsSearch *search, Candidates *list)
{
    SearchOptions options = HARD;
    options.depth = draughts_search_depth(search, &HARD);
    for (options.depth -= 2; options.depth > 0 && list->count > 1; options.depth -= 2)
        draughts_search_best(search, &options, list);
}

static void pick_any(const CheckersRequest *request, const Candidates *list, CheckersAnswer *answer)
{
    CheckersRandom random = {request->seed};
    answer->move = answer->line[0] = list->moves[checkers_random_below(&random, list->count)];
    answer->line_length = 1;
}

void draughts_pick_progress(const CheckersRequest *request, Candidates *equals,
                            CheckersAnswer *answer)
{
    keep_most_progress(&request->position, equals);
    pick_any(request, equals, answer);
}

bool draughts_easy_choose(const CheckersRequest *request, CheckersAnswer *answer)
{
    Candidates legal;
    draughts_candidates(&request->position, &legal);
    pick_any(request, &legal, answer);
    return true;
}

static bool choose_by(const SearchOptions *options, const CheckersRequest *request,
                      CheckersAnswer *answer)
{
    DraughtsSearch *search = draughts_search_new(request);
    if (!search)
        return false;
    Candidates moves;
    draughts_candidates(&request->position, &moves);
    answer->depth = draughts_search_depth(search, options);
    answer->score = draughts_search_best(search, options, &moves);
    if (options == &HARD && answer->score > 0 && draughts_is_ending(&request->position))
        keep_soonest_gain(search, &moves);
    draughts_search_finish(search, answer);
    draughts_pick_progress(request, &moves, answer);
    return true;
}

bool draughts_medium_choose(const CheckersRequest *request, CheckersAnswer *answer)
{
    return choose_by(&MEDIUM, request, answer);
}

bool draughts_hard_choose(const CheckersRequest *request, CheckersAnswer *answer)
{
    return choose_by(&HARD, request, answer);
}
