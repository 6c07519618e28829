/* A course as a whole: which lessons the visitor has done, their list, and the ending. */
#ifndef UI_SCREENS_LESSON_OVERVIEW_H
#define UI_SCREENS_LESSON_OVERVIEW_H

#include "ui/coaching/courses.h"
#include "ui/state/context.h"
#include "ui/widgets/view.h"

enum { ACTION_LESSON_PLAY = ACTION_OWN }; /* a game against that level */

/* The course's length if all are done. */
int first_lesson_to_do(const Visit *visit, Course course);

void lesson_list_draw(const View *view, const Visit *visit, Course course);
void course_ending_draw(const View *view, const Context *context, Course course, Millis since);

#endif
