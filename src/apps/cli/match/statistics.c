#include "apps/cli/match/statistics.h"

#include <math.h>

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
