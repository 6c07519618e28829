#include "core/levels/adaptive.h"

#include "checkers/ladder.h"
#include "core/levels/clamp.h"
#include "core/levels/fallible.h"
#include "core/levels/mistakes.h"
#include "core/levels/plain.h"
#include "core/levels/skill.h"

/* Tuned against the first four stand-ins; docs/dev/opponents.md has the results. */
enum {
    LEAD_PLIES = 4,
    /* Ratings of the person. It leaves pieces hanging only against one who does so too. */
    HANGS_PIECES_BELOW = 960,
    HOLDS_BACK_BELOW = 1160,
    /* It plays a little below the person, and more so below a weak one, who wins less often from a
     * good position. */
    SHORTFALL = 190,
    SHORTFALL_ENDS_AT = 1400,
    /* In rating, for each man that it is ahead or behind. The bounds let better play tell. */
    EASING = 200,
    MOST_EASING = 600,
    STRIVING = 150,
    MOST_STRIVING = 300,
    STRIVES_ABOVE = 330,  /* the person's rating */
    FEWEST_TO_STRIVE = 6, /* pieces; with fewer, a person who is ahead has earned the win */
    MOST_HUNTED = 2,      /* then it gets the game over with */
    MODEST_LEAD = CHECKERS_SCORE_MAN / 2,
    MUCH_THE_SAME = CHECKERS_SCORE_MAN / 5,
};

/* The sights at which a fallible player is about the equal of some rungs. */
static const struct {
    CheckersLevel level;
    int sight;
} EQUALS[] = {{CHECKERS_EASY, -50}, {CHECKERS_MOUSE, 26}, {CHECKERS_RABBIT, 93},
              {CHECKERS_FROG, 133}, {CHECKERS_CAT, 154},  {CHECKERS_MEDIUM, 270},
              {CHECKERS_FOX, 730},  {CHECKERS_HARD, 1200}};

static int sight_for(int rating)
{
    size_t upper = 1;
    while (upper + 1 < sizeof EQUALS / sizeof *EQUALS &&
           checkers_level_rating(EQUALS[upper].level) < rating)
        upper++;
    int low = checkers_level_rating(EQUALS[upper - 1].level);
    int high = checkers_level_rating(EQUALS[upper].level);
    int rise = EQUALS[upper].sight - EQUALS[upper - 1].sight;
    return EQUALS[upper - 1].sight + rise * (clamp(rating, low, high) - low) / (high - low);
}

static int rating_to_play_at(int persons, int lead, const DraughtsPosition *position)
{
    int rating = persons - SHORTFALL * (SHORTFALL_ENDS_AT - persons) / SHORTFALL_ENDS_AT;
    if (lead > 0)
        return rating - clamp(lead * EASING / CHECKERS_SCORE_MAN, 0, MOST_EASING);
    if (draughts_count(position->pieces[position->turn]) < FEWEST_TO_STRIVE)
        return rating;
    /* The weaker the person, the sooner a lead slips away by itself. */
    int most = clamp(persons - STRIVES_ABOVE, 0, MOST_STRIVING);
    return rating + clamp(-lead * STRIVING / CHECKERS_SCORE_MAN, 0, most);
}

static int value_at(DraughtsSearch *search, int plies, const DraughtsMove *move)
{
    DraughtsSearchStyle style = draughts_fallible_style(plies);
    return draughts_search_move(search, &style, move, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE);
}

static int best_value_at(DraughtsSearch *search, int plies, Candidates moves)
{
    DraughtsSearchStyle style = draughts_fallible_style(plies);
    return draughts_search_best(search, &style, &moves);
}

/* Drops the moves that keep more than a modest lead, as far as that leaves one that looks sound and
 * does not put it behind. So it passes up its shots, and lets the person have some. */
static void hold_back(DraughtsSearch *search, Candidates *moves)
{
    int looks_sound = best_value_at(search, 1, *moves) - MISTAKE_COST;
    int values[MOST_CANDIDATES];
    int mildest = BEYOND_ANY_SCORE;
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

bool draughts_adaptive_choose(const DraughtsRequest *request, DraughtsAnswer *answer)
{
    answer->skill = draughts_judge_last_move(request);
    if (draughts_is_hunt(&request->position, MOST_HUNTED))
        return draughts_hard_choose(request, answer);
    DraughtsSearch *search = draughts_search_new(request);
    if (!search)
        return false;
    Candidates moves;
    draughts_candidates(&request->position, &moves);
    int lead = best_value_at(search, LEAD_PLIES, moves);
    int persons = checkers_skill_rating(&answer->skill);
    if (persons < HOLDS_BACK_BELOW && lead > MODEST_LEAD)
        hold_back(search, &moves);
    draughts_search_finish(search, answer);

    int rating = rating_to_play_at(persons, lead, &request->position);
    if (rating >= checkers_level_rating(CHECKERS_HARD))
        return draughts_hard_choose(request, answer);
    int sight = sight_for(rating);
    if (persons >= HANGS_PIECES_BELOW && sight < SIGHT_OF_CAPTURES)
        sight = SIGHT_OF_CAPTURES;
    bool chosen = draughts_fallible_choose(sight, request, &moves, answer);
    answer->score = lead;
    return chosen;
}
