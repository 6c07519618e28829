/* A match's score as an Elo difference. */
#ifndef APPS_CLI_MATCH_STATISTICS_H
#define APPS_CLI_MATCH_STATISTICS_H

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

#endif
