/* A player that errs as people do. It searches each move to a random depth, so it overlooks a long
 * shot before a short one, and adds random noise to the scores, so it misjudges quiet positions. It
 * never gives away a man that it sees. */
#include "core/levels/players.h"

#include "base/minmax.h"

#include <limits.h>

enum {
    MOST_PLIES = 7,
    SIGHT_WITHOUT_BLUR = 900,
    SIGHT_A_POINT_OF_BLUR = 20,
};

DraughtsSearchStyle draughts_fallible_style(int plies)
{
    return (DraughtsSearchStyle){
        .depth = plies, .capture_plies = 2 * plies, .judge = draughts_judge_position};
}

static int within(CheckersRandom *random, int spread)
{
    return checkers_random_below(random, 2 * spread + 1) - spread;
}

/* The most by which it misjudges a move. Two such errors add up to less than a man. With an ending
 * to win there is none, or its kings would wander. */
static int blur_of(int sight, const DraughtsPosition *position)
{
    if (draughts_is_ending(position) && draughts_is_hunt(position, INT_MAX))
        return 0;
    return (SIGHT_WITHOUT_BLUR - clamp_int(sight, 0, SIGHT_WITHOUT_BLUR)) / SIGHT_A_POINT_OF_BLUR;
}

/* Even a good player gives some moves only a glance, so the spread grows with the sight. */
static int plies_for_a_move(int sight, CheckersRandom *random)
{
    int spread = max_int(sight - SIGHT_PLY, SIGHT_PLY);
    int plies = (sight + within(random, spread) + SIGHT_PLY / 2) / SIGHT_PLY;
    return clamp_int(plies, 0, MOST_PLIES);
}

bool draughts_fallible_choose(int sight, const CheckersRequest *request, Candidates *moves,
                              CheckersAnswer *answer)
{
    DraughtsSearch *search = draughts_search_new(request);
    if (!search)
        return false;
    CheckersRandom random = {~request->seed}; /* the seed itself breaks the last tie */
    int blur = blur_of(sight, &request->position);
    int count = moves->count;
    int best = -2 * SCORE_INFINITE;
    for (int i = 0; i < count; i++) {
        DraughtsSearchStyle style = draughts_fallible_style(plies_for_a_move(sight, &random));
        int error = within(&random, blur);
        int alpha = clamp_int(best - error - 1, -SCORE_INFINITE, CHECKERS_SCORE_WIN);
        int value = draughts_search_move(search, &style, &moves->moves[i], alpha, SCORE_INFINITE);
        if (value + error > best) {
            best = value + error;
            moves->count = 0;
            answer->score = value;
            answer->depth = draughts_search_depth(search, &style);
        }
        if (value + error == best)
            moves->moves[moves->count++] = moves->moves[i];
    }
    draughts_search_finish(search, answer);
    draughts_pick_progress(request, moves, answer);
    return true;
}
