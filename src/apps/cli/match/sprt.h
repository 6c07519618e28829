/* A sequential probability ratio test over pairs of games: it ends a match as soon as the results
 * tell two hypotheses apart, and takes the wrong one about 1 time in 20 at worst. */
#ifndef APPS_CLI_MATCH_SPRT_H
#define APPS_CLI_MATCH_SPRT_H

#include "apps/cli/match/statistics.h"

#include <stdbool.h>

enum { SPRT_MOST_ELO = 1000 };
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
