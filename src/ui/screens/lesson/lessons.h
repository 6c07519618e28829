/* What the lessons say, and the moves that they ask for. Each is written once for the diagonal
 * boards, in English notation with Red to move, and once for the Turkish board. */
#ifndef UI_SCREENS_LESSON_LESSONS_H
#define UI_SCREENS_LESSON_LESSONS_H

#include "ui/coaching/courses.h"

/* A move is given by its two ends. Only `good` is needed, and it is NULL after the last step. */
typedef struct {
    const char *fen;  /* "start" for the rule set's own; NULL to go on from the last step */
    const char *good; /* the first is shown; with "*" at the end, any other will do too */
    const char *reply;
    const char *barred; /* a move that tempts, and that the rules forbid */
} StepMoves;

typedef struct {
    const char *ask; /* NULL for the last step's */
    StepMoves diagonal, straight;
} StepText;

typedef struct {
    unsigned variants; /* a bit for each rule set in which it is true */
    const char *title;
    const char *moral;     /* NULL for the draw rule, whose figure is the owner's */
    const StepText *steps; /* NULL where the rule set's own examples come in */
} LessonText;

/* Each ends with a row for no rule set. */
extern const LessonText *const COURSE_TEXTS[COURSES];

#endif
