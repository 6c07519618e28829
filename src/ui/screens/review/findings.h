/* What a review has found so far, and where in the game it stands. */
#ifndef UI_SCREENS_REVIEW_FINDINGS_H
#define UI_SCREENS_REVIEW_FINDINGS_H

#include "ui/study/study.h"

typedef struct {
    Study study;
    const DraughtsGame *game;  /* stays as it is while the review lasts */
    DraughtsMoveReview *moves; /* for `count` plies from `first`, filled from the end */
    int first, count, reviewed;
    int sides; /* a bit for each whose mistakes matter */
    int shown; /* plies after `first` */
    int turning_points[CHECKERS_TURNING_POINTS], turning_count;
} Review;

#endif
