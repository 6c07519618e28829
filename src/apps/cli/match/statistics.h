/* A match's score as an Elo difference, and the test that says when it has been played long
 * enough. */
#ifndef APPS_CLI_MATCH_STATISTICS_H
#define APPS_CLI_MATCH_STATISTICS_H

#include <stdbool.h>

/* Counted for the first player. Start with `{0}`. */
typedef struct {
    int wins, draws, losses;
    int pairs[5];        /* openings played from both sides, by the half points they brought */
    int first_game_half; /* of the pair under way */
} Tally;

typedef struct {
    double score;          /* 0 to 1 */
    double elo, low, high; /* with its 95% interval; infinite at a score of 0 or 1 */
} EloEstimate;

/* 2 for a win, 1 for a draw, 0 for a loss. Two games in a row make a pair. */
void tally_add(Tally *tally, int half_points);
int tally_games(const Tally *tally);

EloEstimate elo_estimate(const Tally *tally);

/* A sequential probability ratio test (SPRT) over pairs of games ends a match as soon as the
 * results tell two hypotheses apart, and takes the wrong one about 1 time in 20 at worst. */
enum { SPRT_MAX_ELO = 1000 };
#define SPRT_BOUND 2.944438979 /* log(0.95 / 0.05) */

/* The first player's lead: H0 says that it is `elo0`, and H1 that it is `elo1`, which is more. */
typedef struct {
    double elo0, elo1;
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtVerdict;

/* Reads "0,5". */
bool sprt_parse(const char *text, Sprt *sprt);

/* The log-likelihood ratio of H1 to H0, from the finished pairs. */
double sprt_llr(const Sprt *sprt, const Tally *tally);
SprtVerdict sprt_verdict(const Sprt *sprt, const Tally *tally);

#endif
