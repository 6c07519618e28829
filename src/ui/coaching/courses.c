#include "ui/coaching/courses.h"

#include "ui/state/screen_list.h"

Button course_button(const View *view, Course course, int page)
{
    bool is_rules = course == COURSE_RULES;
    return (Button){is_rules ? "lessons" : "skills", tr(view, course_name(course)),
                    is_rules ? ICON_FINGER : ICON_STAR,
                    .action = open_screen(SCREEN_LESSON, lesson_value(course, page))};
}
