/* Easy, Medium and Hard. Their seeded games are released, and must stay as they are. */
#include "core/levels/plain.h"

#include <limits.h>

static const CheckersSearchStyle MEDIUM = {.depth = 4, .judge = checkers_judge_material};
static const CheckersSearchStyle HARD = {
    .depth = 7, .capture_plies = INT_MAX, .judge = checkers_judge_position};

/* Taking more pieces ranks first, then crowning, moving a man, and a king's step nearer. */
static int progress_of(const CheckersPosition *position, const CheckersMove *move)
{
    enum { MAN_MOVES = 2, CROWNS = 3, EACH_CAPTURE = 4 };
    if (checkers_move_is_progress(position, move))
        return EACH_CAPTURE * checkers_count(move->captured) +
               (checkers_move_crowns(position, move) ? CROWNS : MAN_MOVES);
    CheckersSquares prey = position->pieces[checkers_opponent(position->turn)];
    return checkers_steps_to_reach(checkers_only(checkers_move_from(move)), prey) -
           checkers_steps_to_reach(checkers_only(checkers_move_to(move)), prey);
}

static void keep_most_progress(const CheckersPosition *position, CheckersMoveList *list)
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

/* A gain that the search sees either way can be put off for ever. Among equal moves, those that
 * shorter searches like best are the ones that get on with it. */
static void keep_soonest_gain(CheckersSearch *search, CheckersMoveList *list)
{
    CheckersSearchStyle style = HARD;
    for (style.depth -= 2; style.depth > 0 && list->count > 1; style.depth -= 2)
        checkers_search_best(search, &style, list);
}

static void pick_any(const CheckersRequest *request, const CheckersMoveList *list,
                     CheckersAnswer *answer)
{
    CheckersRandom random = {request->seed};
    answer->move = answer->line[0] = list->moves[checkers_random_below(&random, list->count)];
    answer->line_length = 1;
}

void checkers_pick_progress(const CheckersRequest *request, CheckersMoveList *equals,
                            CheckersAnswer *answer)
{
    keep_most_progress(&request->position, equals);
    pick_any(request, equals, answer);
}

bool checkers_easy_choose(const CheckersRequest *request, CheckersAnswer *answer)
{
    CheckersMoveList legal;
    checkers_legal_moves(&request->position, &legal);
    pick_any(request, &legal, answer);
    return true;
}

static bool choose_by(const CheckersSearchStyle *style, const CheckersRequest *request,
                      CheckersAnswer *answer)
{
    CheckersSearch *search = checkers_search_new(request);
    if (!search)
        return false;
    CheckersMoveList moves;
    checkers_legal_moves(&request->position, &moves);
    answer->depth = style->depth;
    answer->score = checkers_search_best(search, style, &moves);
    if (style == &HARD && answer->score > 0 && checkers_is_ending(&request->position))
        keep_soonest_gain(search, &moves);
    checkers_search_finish(search, answer);
    checkers_pick_progress(request, &moves, answer);
    return true;
}

bool checkers_medium_choose(const CheckersRequest *request, CheckersAnswer *answer)
{
    return choose_by(&MEDIUM, request, answer);
}

bool checkers_hard_choose(const CheckersRequest *request, CheckersAnswer *answer)
{
    return choose_by(&HARD, request, answer);
}
