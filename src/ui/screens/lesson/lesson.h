/* The lessons as they are played in one rule set, where the learner has the side that moves first.
 */
#ifndef UI_SCREENS_LESSON_COURSE_H
#define UI_SCREENS_LESSON_COURSE_H

#include "draughts/move.h"
#include "ui/coaching/courses.h"
#include "ui/widgets/frame.h"

enum { LESSON_MOST_STEPS = 13, STEP_MOST_GOOD = 4 };

/* Its moves are given by their ends. One from square 0 is none. */
typedef struct {
    const char *ask;
    bool sets_up; /* `position`; otherwise it goes on from the last step */
    DraughtsPosition position;
    bool takes_any;
    Hop good[STEP_MOST_GOOD], reply, barred;
} LessonStep;

/* The texts are in English. */
typedef struct {
    const char *title;
    const char *moral; /* NULL for the draw rule */
    int step_count;
    LessonStep steps[LESSON_MOST_STEPS];
} Lesson;

int course_length(DraughtsVariant variant, Course course);

/* `index` must be less than that. */
Lesson course_lesson(DraughtsVariant variant, Course course, int index);

bool step_accepts(const LessonStep *step, const DraughtsMove *move);

/* The one that the hand shows. */
DraughtsMove step_move(const LessonStep *step, const DraughtsPosition *position);

/* Its length is 0 if there is none. */
DraughtsMove step_reply(const LessonStep *step, const DraughtsPosition *position);

/* In half squares, along rows and columns. */

#endif
