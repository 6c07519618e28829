/* Master's best few lines in a position, and what the databases know of it. */
#ifndef DRAUGHTS_ANALYSIS_H
#define DRAUGHTS_ANALYSIS_H

#include "checkers/engine.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DRAUGHTS_ANALYSIS_LINES = 3, DRAUGHTS_ANALYSIS_PLIES = 10 };

/* Scores and verdicts are for the side to move in the position. */
typedef struct {
    int score;
    CheckersVerdict verdict; /* the databases', if they know the position */
    int length;
    DraughtsMove moves[DRAUGHTS_ANALYSIS_PLIES];
} DraughtsAnalysisLine;

typedef struct {
    CheckersVerdict verdict; /* the databases' */
    int depth;               /* of the first search; the others stop there, or at the limit */
    int count;
    DraughtsAnalysisLine lines[DRAUGHTS_ANALYSIS_LINES]; /* the best first; no two begin alike */
} DraughtsAnalysis;

/* It uses Master without the book, whatever the level, and the lines share the request's time or
 * nodes. Asking the same Master again with more goes on from what it has learned. False if there is
 * no legal move, memory is out, or it was stopped. */
bool draughts_analyse(const CheckersRequest *request, DraughtsAnalysis *analysis);

#ifdef __cplusplus
}
#endif

#endif
