/* The opponent that matches the person: a noisy player whose depth follows their skill and the
 * state of the game. */
#include "base/minmax.h"
#include "core/levels/players.h"
#include "core/levels/skill.h"

/* Tuned against the first four stand-ins; docs/dev/opponents.md has the results. */
enum {
    LEAD_PLIES = 4,
    /* Ratings of the person. It leaves pieces hanging only against one who does so too. */
    HANGS_PIECES_BELOW = 960,
    HOLDS_BACK_BELOW = 1160,
    /* It plays a little below the person, and more so below a weak one, who wins less often from a
     * good position. */
    HANDICAP = 190,
    HANDICAP_ENDS_AT = 1400,
    /* Rating points that it drops for each man that it is ahead, or adds for each that it is
     * behind. Both are capped, so that playing better still pays the person. */
    EASE_PER_MAN = 200,
    MAX_EASE = 600,
    BOOST_PER_MAN = 150,
    MAX_BOOST = 300,
    BOOSTS_ABOVE = 330,  /* the person's rating */
    FEWEST_TO_BOOST = 6, /* pieces; with fewer, a person who is ahead has earned the win */
    MAX_HUNTED = 2,      /* with so few of the person's pieces left, it plays as Hard */
    MODEST_LEAD = CHECKERS_SCORE_MAN / 2,
    MUCH_THE_SAME = CHECKERS_SCORE_MAN / 5,
};

/* The mean depths at which a noisy player is about the equal of some rungs. */
static const struct {
    CheckersLevel level;
    int mean_depth;
} EQUALS[] = {{CHECKERS_EASY, -50}, {CHECKERS_MOUSE, 26}, {CHECKERS_RABBIT, 93},
              {CHECKERS_FROG, 133}, {CHECKERS_CAT, 154},  {CHECKERS_MEDIUM, 270},
              {CHECKERS_FOX, 730},  {CHECKERS_HARD, 1200}};

static int mean_depth_for(int rating)
{
    size_t upper = 1;
    while (upper + 1 < sizeof EQUALS / sizeof *EQUALS &&
           checkers_level_rating(EQUALS[upper].level) < rating)
        upper++;
    int low = checkers_level_rating(EQUALS[upper - 1].level);
    int high = checkers_level_rating(EQUALS[upper].level);
    int rise = EQUALS[upper].mean_depth - EQUALS[upper - 1].mean_depth;
    return EQUALS[upper - 1].mean_depth +
           rise * (clamp_int(rating, low, high) - low) / (high - low);
}

static int rating_to_play_at(int their_rating, int lead, const DraughtsPosition *position)
{
    int rating = their_rating - HANDICAP * (HANDICAP_ENDS_AT - their_rating) / HANDICAP_ENDS_AT;
    if (lead > 0)
        return rating - clamp_int(lead * EASE_PER_MAN / CHECKERS_SCORE_MAN, 0, MAX_EASE);
    if (draughts_count(position->pieces[position->turn]) < FEWEST_TO_BOOST)
        return rating;
    /* The weaker the person, the sooner a lead slips away by itself. */
    int most = clamp_int(their_rating - BOOSTS_ABOVE, 0, MAX_BOOST);
    return rating + clamp_int(-lead * BOOST_PER_MAN / CHECKERS_SCORE_MAN, 0, most);
}

static int value_at(DraughtsSearch *search, int plies, const DraughtsMove *move)
{
    SearchOptions options = draughts_noisy_options(plies);
    return draughts_search_move(search, &options, move, -SCORE_INFINITE, SCORE_INFINITE);
}

static int best_value_at(DraughtsSearch *search, int plies, Candidates moves)
{
    SearchOptions options = draughts_noisy_options(plies);
    return draughts_search_best(search, &options, &moves);
}

/* Drops the moves that keep more than a modest lead, provided that one is left that looks sound and
 * does not put it behind. So it passes up its own shots, and allows the person some. */
static void hold_back(DraughtsSearch *search, Candidates *moves)
{
    int looks_sound = best_value_at(search, 1, *moves) - MISTAKE_COST;
    int values[MAX_CANDIDATES];
    int mildest = SCORE_INFINITE;
    for (int i = 0; i < moves->count; i++) {
        values[i] = value_at(search, LEAD_PLIES, &moves->moves[i]);
        if (values[i] < mildest && values[i] > -MISTAKE_COST &&
            value_at(search, 1, &moves->moves[i]) > looks_sound)
            mildest = values[i];
    }
    int kept = 0;
    for (int i = 0; i < moves->count; i++)
        if (values[i] <= MODEST_LEAD || values[i] <= mildest + MUCH_THE_SAME)
            moves->moves[kept++] = moves->moves[i];
    moves->count = kept;
}

bool draughts_adaptive_choose(const CheckersRequest *request, CheckersAnswer *answer)
{
    answer->skill = checkers_judge_last_move(request);
    if (draughts_is_hunt(&request->position, MAX_HUNTED))
        return draughts_hard_choose(request, answer);
    DraughtsSearch *search = draughts_search_new(request);
    if (!search)
        return false;
    Candidates moves;
    draughts_candidates(&request->position, &moves);
    int lead = best_value_at(search, LEAD_PLIES, moves);
    int their_rating = checkers_skill_rating(&answer->skill);
    if (their_rating < HOLDS_BACK_BELOW && lead > MODEST_LEAD)
        hold_back(search, &moves);
    draughts_search_finish(search, answer);

    int rating = rating_to_play_at(their_rating, lead, &request->position);
    if (rating >= checkers_level_rating(CHECKERS_HARD))
        return draughts_hard_choose(request, answer);
    int mean_depth = mean_depth_for(rating);
    if (their_rating >= HANGS_PIECES_BELOW)
        mean_depth = max_int(mean_depth, DEPTH_SEEING_CAPTURES);
    bool chosen = draughts_noisy_choose(mean_depth, request, &moves, answer);
    answer->score = lead;
    return chosen;
}
