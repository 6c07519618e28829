/* Playing on from a position of the game, which is left as it is. Master answers each good move,
 * and shows the reply to a weak one before it is taken back. */
#ifndef UI_SCREENS_REVIEW_RETRY_H
#define UI_SCREENS_REVIEW_RETRY_H

#include "ui/coaching/study.h"
#include "ui/screens/review/remarks.h"

typedef enum {
    RETRY_OFF,
    RETRY_ASKING,
    RETRY_JUDGING,
    RETRY_DOUBTED,
    RETRY_APPROVED,
    RETRY_OVER
} RetryPhase;

/* A zeroed one is off. */
typedef struct {
    RetryPhase phase;
    CheckersRequest request;
    /* For the first move, so that it is judged as the review judged it. Either may be none. */
    DraughtsMove crossed_out, best;
} Retry;

void retry_begin(Retry *retry, Study *study, const Findings *findings, int index, Millis now);
void retry_moved(Retry *retry, Study *study, const DraughtsMove *move);
void retry_answered(Retry *retry, Study *study, const DraughtsAttempt *attempt, Millis now);
void retry_replayed(Retry *retry, Study *study, Millis now);

Remark retry_remark(const Retry *retry, const Language *language);

#endif
