/* The adaptive opponent's numbers: how each rung errs, and how far below a person it plays. */
#include "core/levels/skill.h"
#include "platform/posix/log.h"
#include "training/calibration/stages.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOVES = 1000,   /* of each rung */
    LAST_PLY = 100, /* a long ending would fill the sample with moves that are all alike */
    FITTING_ROUNDS = 100,
    LEAST_ODDS = 4,   /* one move must not rule a rung out */
    LEAST_SHARE = 40, /* a person differs from Master's search more than its own rungs do */
    AIM_PERCENT = 54,
    LEAST_PERCENT = 35,
    MOST_PERCENT = 70,
    MARGIN_PERCENT = 3, /* tuning aims this far inside them, which is the error of a round */
    FULL_ROUNDS = 3,
    FULL_GAMES = 200,
    MOST_PLIES_OF_THE_WEAK = 2,
    HANDICAP_A_PERCENT = 5,
    MAX_HANDICAP = 3 * ONE_RUNG,
};

typedef struct {
    const Calibration *calibration;
    bool is_strong;
    int count, wanted;
    Mistakes moves[MOVES];
    int losses[LOSS_KINDS];
} Sample;

static void add_to_sample(void *context, const CheckersRequest *next)
{
    Sample *sample = context;
    Mistakes *mistakes = &sample->moves[sample->count];
    Loss loss = LOSS_NONE;
    if (sample->count == sample->wanted || next->plies > LAST_PLY ||
        !draughts_find_mistakes(next, mistakes))
        return;
    bool is_open = draughts_find_loss(sample->calibration, next, mistakes, &loss);
    sample->losses[loss] += is_open && mistakes->played == MISTAKE_NONE;
    /* The stronger players are not judged once a game is decided. */
    sample->count += is_open || !sample->is_strong;
}

/* The likeliest odds of choosing a move of each kind: each round scales them by how often the kind
 * was played, over how often they would have it played. One more of each keeps both above 0. */
static void fit_odds(const Sample *sample, double *odds)
{
    for (Mistake kind = 0; kind < MISTAKE_KINDS; kind++)
        odds[kind] = 1;
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        double played[MISTAKE_KINDS] = {0};
        double expected[MISTAKE_KINDS] = {0};
        for (const Mistakes *turn = sample->moves; turn < sample->moves + sample->count; turn++) {
            double all = 0;
            for (Mistake kind = 0; kind < MISTAKE_KINDS; kind++)
                all += turn->moves[kind] * odds[kind];
            for (Mistake kind = 0; kind < MISTAKE_KINDS; kind++)
                expected[kind] += turn->moves[kind] * odds[kind] / all;
            played[turn->played]++;
        }
        for (Mistake kind = 0; kind < MISTAKE_KINDS; kind++)
            odds[kind] *= (played[kind] + 1) / (expected[kind] + 1);
    }
}

static int as_odds(double ratio, int least)
{
    return (int)lround(fmax(least, CALIBRATION_ODDS_ONE * fmin(ratio, 1)));
}

static GradeCalibration fit_grade(const Sample *sample)
{
    GradeCalibration grade;
    double odds[MISTAKE_KINDS];
    fit_odds(sample, odds);
    for (Mistake kind = MISTAKE_LONG; kind < MISTAKE_KINDS; kind++)
        grade.mistakes[kind - MISTAKE_LONG] = as_odds(odds[kind] / odds[MISTAKE_NONE], LEAST_ODDS);
    int all = 0;
    for (Loss loss = 0; loss < LOSS_KINDS; loss++)
        all += sample->losses[loss];
    for (Loss loss = 0; loss < LOSS_KINDS; loss++)
        grade.losses[loss] = as_odds((double)sample->losses[loss] / max_int(all, 1), LEAST_SHARE);
    return grade;
}

/* Each rung plays itself. */
bool calibrate_errors(Calibrator *calibrator)
{
    Sample *sample = malloc(sizeof *sample);
    bool going = sample != NULL;
    for (int rung = 1; going && rung <= CHECKERS_SKILL_GRADES; rung++) {
        Contestant player = {checkers_rung_level(rung), .calibration = &calibrator->found,
                             .on_move = add_to_sample, .context = sample};
        *sample = (Sample){&calibrator->found, rung * ONE_RUNG > LOSSES_TELL_FROM,
                           .wanted = shrunk(calibrator, MOVES)};
        while (going && sample->count < sample->wanted) {
            Contest game = new_contest(calibrator, 1, true);
            game.games = 1;
            going = contest_first_games(game, player, player, &(Record){0});
        }
        calibrator->found.grades[rung - 1] = fit_grade(sample);
    }
    free(sample);
    return going;
}

typedef struct {
    double lowest, highest;
} Range;

/* The scores of the first few stand-ins: of the weaker ones, and of the stronger. */
static bool play_stand_ins(Calibrator *calibrator, int stand_ins, int games, Range ranges[2])
{
    Contestant adaptive = {CHECKERS_ADAPTIVE, .calibration = &calibrator->found};
    ranges[0] = ranges[1] = (Range){100, 0};
    for (int i = 0; i < stand_ins; i++) {
        Record record;
        if (!contest_first_games(new_contest(calibrator, games, false),
                                 (Contestant){.stand_in = &STAND_IN[i]}, adaptive, &record))
            return false;
        Range *range = &ranges[STAND_IN[i].plies > MOST_PLIES_OF_THE_WEAK];
        range->lowest = fmin(range->lowest, record_percent(&record));
        range->highest = fmax(range->highest, record_percent(&record));
    }
    return true;
}

/* The first handicap follows the weaker stand-ins, and the second the stronger. */
static void centre(int handicaps[2], const Range ranges[2], double aim)
{
    for (int i = 0; i < 2; i++) {
        double middle = (ranges[i].lowest + ranges[i].highest) / 2;
        handicaps[i] = clamp_int(handicaps[i] + (int)lround(HANDICAP_A_PERCENT * (aim - middle)),
                                 -MAX_HANDICAP, MAX_HANDICAP);
    }
}

/* By how much the scores pass the margins, or 0. */
static double miss_of(Range range)
{
    return fmax(0,
                MARGIN_PERCENT + fmax(LEAST_PERCENT - range.lowest, range.highest - MOST_PERCENT));
}

bool calibrate_handicaps(Calibrator *calibrator)
{
    static const int FIRST_ROUNDS[] = {20, 30, 50}; /* games of each stand-in */
    int *handicaps = calibrator->found.handicaps;
    Range ranges[2];
    handicaps[0] = handicaps[1] = ONE_RUNG / 2;
    for (size_t round = 0; round < sizeof FIRST_ROUNDS / sizeof *FIRST_ROUNDS; round++) {
        if (!play_stand_ins(calibrator, PLAIN_STAND_INS, FIRST_ROUNDS[round], ranges))
            return false;
        centre(handicaps, ranges, AIM_PERCENT);
    }
    /* Only handicaps that have been played with are kept: centring can make matters worse. */
    int best[2] = {handicaps[0], handicaps[1]};
    double least_miss = INFINITY;
    double worst = INFINITY;
    for (int round = 0; round < FULL_ROUNDS && least_miss > 0; round++) {
        if (!play_stand_ins(calibrator, STAND_INS, FULL_GAMES, ranges))
            return false;
        double miss = miss_of(ranges[0]) + miss_of(ranges[1]);
        if (miss < least_miss) {
            least_miss = miss;
            worst = fmax(miss_of(ranges[0]), miss_of(ranges[1]));
            memcpy(best, handicaps, sizeof best);
        }
        centre(handicaps, ranges, (LEAST_PERCENT + MOST_PERCENT) / 2.0);
    }
    memcpy(handicaps, best, sizeof best);
    if (worst > MARGIN_PERCENT)
        log_note("%s: a stand-in scores outside %d%% to %d%% against the adaptive opponent",
                 draughts_rules(calibrator->variant)->name, LEAST_PERCENT, MOST_PERCENT);
    return true;
}
