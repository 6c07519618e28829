/* What the screens ask of the computer, and what it answers. */
#ifndef JOBS_QUESTION_H
#define JOBS_QUESTION_H

#include "checkers/coach.h"
#include "draughts/engine.h"

/* Advice and reviews are for English draughts alone. */
typedef enum {
    QUESTION_MOVE,
    QUESTION_DRAW,
    QUESTION_ADVICE,
    QUESTION_REVIEW,
    QUESTION_OPENING
} QuestionKind;

typedef struct {
    uint32_t id; /* 0 for none; when it changes, work on the last one should stop */
    QuestionKind kind;
    DraughtsRequest request;
    CheckersSide side;   /* that is offered a draw */
    DraughtsMove played; /* to be reviewed */
} Question;

/* What could not be worked out is left zero. */
typedef struct {
    uint32_t id;
    DraughtsMove move;
    CheckersSkill skill; /* with a move: the request's, brought up to date */
    bool accepts_draw;
    CheckersAdvice advice;
    CheckersMoveReview review;
    DraughtsPosition opening;
} Answer;

/* It takes as long as the request allows. */
Answer question_answer(const Question *question);

#endif
