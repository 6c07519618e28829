/* A player that errs as people do. It searches each move to a random depth, so it overlooks a long
 * shot before a short one, and adds random noise to the scores, so it misjudges quiet positions. It
 * never gives away a man that it sees. */
#include "core/levels/players.h"

#include "base/minmax.h"

#include <limits.h>

enum {
    MAX_PLIES = 7,
    DEPTH_WITHOUT_NOISE = 900,
    DEPTH_PER_NOISE_POINT = 20,
};

SearchOptions draughts_noisy_options(int plies)
{
    return (SearchOptions){
        .depth = plies, .quiescence_plies = 2 * plies, .evaluate = draughts_evaluate_position};
}

static int random_offset(CheckersRandom *random, int spread)
{
    return checkers_random_below(random, 2 * spread + 1) - spread;
}

/* The largest error that is added to a score; two of them still come to less than a man. There is
 * none while it has an ending to win, or its kings would wander. */
static int noise_for(int mean_depth, const DraughtsPosition *position)
{
    if (draughts_is_ending(position) && draughts_is_hunt(position, INT_MAX))
        return 0;
    return (DEPTH_WITHOUT_NOISE - clamp_int(mean_depth, 0, DEPTH_WITHOUT_NOISE)) /
           DEPTH_PER_NOISE_POINT;
}

/* Even a good player hardly looks at some moves, so the spread grows with the mean depth. */
static int random_depth(int mean_depth, CheckersRandom *random)
{
    int spread = max_int(mean_depth - ONE_PLY, ONE_PLY);
    int plies = (mean_depth + random_offset(random, spread) + ONE_PLY / 2) / ONE_PLY;
    return clamp_int(plies, 0, MAX_PLIES);
}

bool draughts_noisy_choose(int mean_depth, const CheckersRequest *request, Candidates *moves,
                           CheckersAnswer *answer)
{
    DraughtsSearch *search = draughts_search_new(request);
    if (!search)
        return false;
    CheckersRandom random = {~request->seed}; /* the seed itself breaks the last tie */
    int noise = noise_for(mean_depth, &request->position);
    int count = moves->count;
    int best = -2 * SCORE_INFINITE;
    for (int i = 0; i < count; i++) {
        SearchOptions options = draughts_noisy_options(random_depth(mean_depth, &random));
        int error = random_offset(&random, noise);
        int alpha = clamp_int(best - error - 1, -SCORE_INFINITE, CHECKERS_SCORE_WIN);
        int value = draughts_search_move(search, &options, &moves->moves[i], alpha, SCORE_INFINITE);
        if (value + error > best) {
            best = value + error;
            moves->count = 0;
            answer->score = value;
            answer->depth = draughts_search_depth(search, &options);
        }
        if (value + error == best)
            moves->moves[moves->count++] = moves->moves[i];
    }
    draughts_search_finish(search, answer);
    draughts_pick_progress(request, moves, answer);
    return true;
}
