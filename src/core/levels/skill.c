/* Estimating a person's strength by Bayes' rule, in whole numbers so that it is the same on every
 * machine. */
#include "core/levels/skill.h"

#include "base/minmax.h"
#include "core/levels/players.h"

enum {
    CERTAIN = CHECKERS_SKILL_MOST,
    DRIFT = 200,      /* one part in this of each belief passes to its neighbours, each move */
    ENOUGH_MOVES = 8, /* to name a rung */
    MAX_NET_RESULTS = 6,
    RATING_A_RESULT = 70, /* for each win more than the losses, or loss more than the wins */
};

typedef struct {
    CheckersLevel like;
    int prior;               /* in hundredths */
    int odds[MISTAKE_KINDS]; /* of playing a given move of each kind */
} Grade;

/* The odds are rounded from those that `make bench-opponents` finds for each rung. The prior is
 * centred just above Cat, so that no piece is left hanging before the person has shown a need. */
static const Grade GRADES[CHECKERS_SKILL_GRADES] = {
    {CHECKERS_EASY, 4, {1000, 1000, 1000, 1000}}, {CHECKERS_MOUSE, 7, {1000, 900, 850, 540}},
    {CHECKERS_RABBIT, 11, {1000, 790, 690, 190}}, {CHECKERS_FROG, 15, {1000, 700, 560, 50}},
    {CHECKERS_CAT, 18, {1000, 600, 370, 6}},      {CHECKERS_MEDIUM, 19, {1000, 700, 115, 6}},
    {CHECKERS_FOX, 15, {1000, 110, 55, 4}},       {CHECKERS_HARD, 11, {1000, 20, 10, 4}},
};

static const int PLIES_TO_SEE[MISTAKE_KINDS] = {
    [MISTAKE_LONG] = 6, [MISTAKE_SHORT] = 3, [MISTAKE_PLAIN] = 1};

/* Promotes to `kind` those moves of the kind before it whose loss also shows at its lesser
 * depth. */
static void mark_mistakes(DraughtsSearch *search, const Candidates *legal, Mistake kind,
                          Mistake *kinds)
{
    SearchOptions options = draughts_noisy_options(PLIES_TO_SEE[kind]);
    Candidates sound = {0};
    for (int i = 0; i < legal->count; i++)
        if (kinds[i] == MISTAKE_NONE)
            sound.moves[sound.count++] = legal->moves[i];
    int bound = draughts_search_best(search, &options, &sound) - MISTAKE_COST;
    for (int i = 0; i < legal->count && bound > -CHECKERS_SCORE_WIN; i++)
        if (kinds[i] == kind - 1 &&
            draughts_search_move(search, &options, &legal->moves[i], bound, bound + 1) <= bound)
            kinds[i] = kind;
}

bool draughts_find_mistakes(const CheckersRequest *request, Mistakes *mistakes)
{
    /* Without the draw rule: nobody is to be blamed for what it hides. */
    CheckersRequest before = {.position = request->before_last_move,
                              .draw_after = DRAUGHTS_PLAY_ON,
                              .stop = request->stop};
    Candidates legal;
    if (draughts_candidates(&before.position, &legal) < 2)
        return false;
    DraughtsSearch *search = draughts_search_new(&before);
    if (!search)
        return false;
    Mistake kinds[MAX_CANDIDATES] = {MISTAKE_NONE};
    for (Mistake kind = MISTAKE_LONG; kind < MISTAKE_KINDS; kind++)
        mark_mistakes(search, &legal, kind, kinds);
    CheckersAnswer effort = {0};
    draughts_search_finish(search, &effort);

    *mistakes = (Mistakes){0};
    bool found = false;
    for (int i = 0; i < legal.count; i++) {
        mistakes->moves[kinds[i]]++;
        if (draughts_move_equal(&legal.moves[i], &request->last_move)) {
            mistakes->played = kinds[i];
            found = true;
        }
    }
    return found && !effort.stopped;
}

/* Weights in proportion to the belief, and their sum, which is positive. */
static int64_t read_belief(const CheckersSkill *skill, int64_t *weights)
{
    int64_t total = 0;
    for (int grade = 0; grade < CHECKERS_SKILL_GRADES; grade++)
        total += weights[grade] = skill->belief[grade];
    if (total > 0)
        return total;
    for (int grade = 0; grade < CHECKERS_SKILL_GRADES; grade++)
        total += weights[grade] = GRADES[grade].prior * (int64_t)(CERTAIN / 100);
    return total;
}

/* People warm up, tire and hand over to a friend, so no grade is ruled out for good. */
static void drift(int64_t *weights)
{
    for (int grade = 1; grade < CHECKERS_SKILL_GRADES; grade++) {
        int64_t flow = (weights[grade - 1] - weights[grade]) / DRIFT;
        weights[grade - 1] -= flow;
        weights[grade] += flow;
    }
}

/* The chance that a player of this grade makes a move of the kind played. */
static int64_t chance_of(const Mistakes *mistakes, const Grade *grade)
{
    int64_t all = 0;
    for (Mistake kind = 0; kind < MISTAKE_KINDS; kind++)
        all += (int64_t)mistakes->moves[kind] * grade->odds[kind];
    Mistake played = mistakes->played;
    return (int64_t)CERTAIN * mistakes->moves[played] * grade->odds[played] / all;
}

static void learn(CheckersSkill *skill, const Mistakes *mistakes)
{
    int64_t weights[CHECKERS_SKILL_GRADES];
    read_belief(skill, weights);
    drift(weights);
    int64_t total = 0;
    for (int grade = 0; grade < CHECKERS_SKILL_GRADES; grade++)
        total += weights[grade] = (weights[grade] + 1) * chance_of(mistakes, &GRADES[grade]);
    for (int grade = 0; grade < CHECKERS_SKILL_GRADES; grade++)
        skill->belief[grade] = (int)(weights[grade] * CERTAIN / total);
    skill->moves_seen += skill->moves_seen < CHECKERS_SKILL_MOST;
}

CheckersSkill checkers_judge_last_move(const CheckersRequest *request)
{
    CheckersSkill skill = request->skill;
    Mistakes mistakes;
    if (request->plies <= skill.plies_judged || !draughts_find_mistakes(request, &mistakes))
        return skill;
    skill.plies_judged = clamp_int(request->plies, 0, CHECKERS_SKILL_MOST);
    /* Where all moves are sound, any player finds one. */
    if (mistakes.moves[MISTAKE_LONG] + mistakes.moves[MISTAKE_SHORT] +
        mistakes.moves[MISTAKE_PLAIN])
        learn(&skill, &mistakes);
    return skill;
}

void checkers_skill_start_game(CheckersSkill *skill)
{
    skill->plies_judged = skill->result_counted = 0;
}

static int net_results(const CheckersSkill *skill, int more)
{
    return clamp_int(skill->net_wins - skill->net_losses + more, -MAX_NET_RESULTS, MAX_NET_RESULTS);
}

void checkers_skill_add_result(CheckersSkill *skill, CheckersOutcome outcome, CheckersSide person)
{
    if (skill->result_counted || outcome == CHECKERS_IN_PLAY)
        return;
    skill->result_counted = 1;
    if (outcome == CHECKERS_DRAW)
        return;
    int net = net_results(skill, outcome == checkers_win_for(person) ? 1 : -1);
    skill->net_wins = max_int(net, 0);
    skill->net_losses = max_int(-net, 0);
}

int checkers_skill_rating(const CheckersSkill *skill)
{
    int64_t weights[CHECKERS_SKILL_GRADES];
    int64_t total = read_belief(skill, weights);
    int64_t sum = 0;
    for (int grade = 0; grade < CHECKERS_SKILL_GRADES; grade++)
        sum += weights[grade] * checkers_level_rating(GRADES[grade].like);
    return (int)(sum / total) + RATING_A_RESULT * net_results(skill, 0);
}

static int rating_on(int rung)
{
    return checkers_level_rating(checkers_rung_level(rung));
}

int checkers_skill_rung(const CheckersSkill *skill)
{
    if (skill->moves_seen < ENOUGH_MOVES)
        return 0;
    int rating = checkers_skill_rating(skill);
    int rung = 1;
    while (rung < CHECKERS_RUNGS && rating > (rating_on(rung) + rating_on(rung + 1)) / 2)
        rung++;
    return rung;
}
