/* What the lessons say, and the moves that they ask for. */
#ifndef UI_SCREENS_LESSON_LESSONS_H
#define UI_SCREENS_LESSON_LESSONS_H

#include "draughts/move.h"
#include "ui/study/courses.h"

enum { LESSON_MOST_STEPS = 2, LESSON_COUNT = 16 };

typedef struct {
    const char *fen; /* NULL to go on from the last step */
    const char *ask;
    const char *good;  /* moves with spaces between; NULL if any will do */
    const char *reply; /* White's, or NULL */
} LessonStep;

typedef struct {
    const char *title;
    LessonStep steps[LESSON_MOST_STEPS];
    const char *moral; /* NULL for the draw rule, whose figure is the owner's */
} LessonText;

extern const LessonText LESSONS[LESSON_COUNT];

/* The moves that a step accepts in its position. */
void lesson_good_moves(const LessonStep *step, const DraughtsPosition *position,
                       DraughtsMoveList *good);

#endif
