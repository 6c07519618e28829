#include "apps/cli/match/statistics.h"

#include <math.h>
#include <stdlib.h>

static const double Z_95 = 1.96;

int tally_games(const Tally *tally)
{
    return tally->wins + tally->draws + tally->losses;
}

void tally_add(Tally *tally, int half_points)
{
    if (tally_games(tally) % 2 == 0)
        tally->first_game_half = half_points;
    else
        tally->pairs[tally->first_game_half + half_points]++;
    tally->wins += half_points == 2;
    tally->draws += half_points == 1;
    tally->losses += half_points == 0;
}

static double elo_of(double score)
{
    if (score <= 0)
        return -INFINITY;
    return score >= 1 ? INFINITY : 400 * log10(score / (1 - score));
}

/* The two games of an opening are not independent, so the pair is the sample. One imagined pair
 * won and one lost keep the interval honest when every real pair ended alike. */
EloEstimate elo_estimate(const Tally *tally)
{
    int games = tally_games(tally);
    double score = games ? (tally->wins + tally->draws / 2.0) / games : 0.5;
    double count = 2;
    double squares = score * score + (1 - score) * (1 - score);
    for (int half_points = 0; half_points <= 4; half_points++) {
        double deviation = half_points / 4.0 - score;
        count += tally->pairs[half_points];
        squares += tally->pairs[half_points] * deviation * deviation;
    }
    double margin = Z_95 * sqrt(squares / (count - 1) / count);
    return (EloEstimate){score, elo_of(score), elo_of(score - margin), elo_of(score + margin)};
}

enum { OUTCOMES = 5, BISECTIONS = 60 };

/* Stands in for an outcome not yet seen, so that every score has some distribution. */
static const double TRACE = 1e-3;

bool sprt_parse(const char *text, Sprt *sprt)
{
    char *end = NULL;
    sprt->elo0 = strtod(text, &end);
    if (end == text || *end != ',')
        return false;
    text = end + 1;
    sprt->elo1 = strtod(text, &end);
    return end != text && !*end && -SPRT_MAX_ELO <= sprt->elo0 && sprt->elo0 < sprt->elo1 &&
           sprt->elo1 <= SPRT_MAX_ELO;
}

static double score_of(int half_points)
{
    return half_points / (OUTCOMES - 1.0);
}

/* Of all distributions of a pair's score that have this mean, the likeliest gives each outcome its
 * observed share divided by 1 + t * (score - mean), for the one t at which the mean comes right.
 * Returns the log-likelihood of that, less a term that does not depend on the mean. */
static double best_log_likelihood(const double *counts, double mean)
{
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    double t = 0;
    for (int step = 0; step < BISECTIONS; step++) {
        t = (low + high) / 2;
        double excess = 0;
        for (int i = 0; i < OUTCOMES; i++)
            excess += counts[i] * (score_of(i) - mean) / (1 + t * (score_of(i) - mean));
        if (excess > 0)
            low = t;
        else
            high = t;
    }
    double sum = 0;
    for (int i = 0; i < OUTCOMES; i++)
        sum -= counts[i] * log1p(t * (score_of(i) - mean));
    return sum;
}

static double expected_score(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

double sprt_llr(const Sprt *sprt, const Tally *tally)
{
    double counts[OUTCOMES];
    for (int i = 0; i < OUTCOMES; i++)
        counts[i] = fmax(tally->pairs[i], TRACE);
    return best_log_likelihood(counts, expected_score(sprt->elo1)) -
           best_log_likelihood(counts, expected_score(sprt->elo0));
}

SprtVerdict sprt_verdict(const Sprt *sprt, const Tally *tally)
{
    double llr = sprt_llr(sprt, tally);
    return llr >= SPRT_BOUND ? SPRT_H1 : llr <= -SPRT_BOUND ? SPRT_H0 : SPRT_UNDECIDED;
}
