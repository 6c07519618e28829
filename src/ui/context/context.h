/* Shared by all the screens of one run, so that no question's id or seed is used twice. */
#ifndef UI_CONTEXT_CONTEXT_H
#define UI_CONTEXT_CONTEXT_H

#include "jobs/question.h"

typedef struct {
    CheckersRandom random;
    uint32_t questions_asked;
    uint32_t changes; /* to any game, that should be saved */
} Dealer;

static inline Question dealer_question(Dealer *dealer, QuestionKind kind, CheckersRequest request)
{
    if (++dealer->questions_asked == 0)
        dealer->questions_asked = 1;
    request.seed = checkers_random_next(&dealer->random);
    return (Question){.id = dealer->questions_asked, .kind = kind, .request = request};
}

#endif
