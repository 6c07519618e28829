/* The review screen's state. */
#ifndef UI_SCREENS_REVIEW_STATE_H
#define UI_SCREENS_REVIEW_STATE_H

#include "ui/screens/review/retry.h"

enum {
    ACTION_SEEK = ACTION_OWN, /* an index */
    ACTION_SHOW_PLAYED,
    ACTION_SHOW_BETTER,
    ACTION_TRY_AGAIN,
};

typedef struct {
    Study study;
    Findings findings;
    int shown; /* the index of the move under review, which is still to be made on the board */
    Retry retry;
    Action leave;
} Review;

#endif
