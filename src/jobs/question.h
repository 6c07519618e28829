/* What the screens ask of the computer, and what it answers. */
#ifndef JOBS_QUESTION_H
#define JOBS_QUESTION_H

#include "draughts/analysis.h"
#include "draughts/coach.h"

typedef enum {
    QUESTION_MOVE,
    QUESTION_DRAW,
    QUESTION_ADVICE,
    QUESTION_REVIEW,
    QUESTION_ATTEMPT,
    QUESTION_ANALYSIS,
    QUESTION_OPENING
} QuestionKind;

typedef struct {
    uint32_t id; /* 0 for none; when it changes, work on the last one should stop */
    QuestionKind kind;
    CheckersRequest request;
    CheckersSide side;   /* that is offered a draw */
    DraughtsMove played; /* to be reviewed or judged; advice is on this move, if there is one */
    DraughtsAim aim;     /* of an attempt */
    bool is_forethought; /* nobody has asked for it, so it is worth little memory */
} Question;

/* What could not be worked out is left zero. */
typedef struct {
    uint32_t id;
    DraughtsMove move;
    CheckersSkill skill; /* with a move: the request's, brought up to date */
    bool accepts_draw;
    DraughtsAdvice advice;
    DraughtsMoveReview review;
    DraughtsAttempt attempt;
    DraughtsAnalysis analysis;
    DraughtsPosition opening;
} Answer;

/* It takes as long as the request allows. */
Answer question_answer(const Question *question);

#endif
