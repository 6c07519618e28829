#include "ui/pickers/pages.h"
#include "ui/screens/lesson/lessons.h"
#include "ui/study/study.h"

static Button puzzles(const View *view, const char *id, int set)
{
    return (Button){id, tr(view, puzzle_set_name(set)), .action = {ACTION_PUZZLES, set}};
}

void coach_menu_draw(const View *view, const Club *club, const Rect *own)
{
    Dialog dialog = {.name = "coach", .title = tr(view, "Lessons and puzzles")};
    const Button courses[] = {
        {"lessons", tr(view, "Learn to play"), .action = {ACTION_LESSON, 0}, .look = BUTTON_CHOSEN},
        {"skills", tr(view, "Play better"), .action = {ACTION_LESSON, FIRST_LESSON_ON_SKILL}}};
    const Button chosen[] = {puzzles(view, "puzzle-day", PUZZLES_OF_THE_DAY),
                             puzzles(view, "puzzles-club", PUZZLES_OF_THE_CLUB)};
    const Button grades[] = {puzzles(view, "puzzles-1", CHECKERS_GRADE_TWO_FOR_ONE),
                             puzzles(view, "puzzles-2", CHECKERS_GRADE_LONGER_SHOT),
                             puzzles(view, "puzzles-3", CHECKERS_GRADE_ENDING)};
    const Button last[] = {picker_button(view, PICKER_RULES, NULL),
                           picker_button(view, PICKER_STORY, NULL), picker_done_button(view)};
    if (view->settings->lessons)
        dialog_add_rows(&dialog, courses, 2, 2);
    if (view->settings->puzzles) {
        dialog_add_rows(&dialog, chosen, club->problem_count ? 2 : 1, 2);
        dialog_add_rows(&dialog, grades, 3, 3);
    }
    int skipped = view->settings->lessons ? 0 : 2;
    dialog_add_rows(&dialog, last + skipped, 3 - skipped, 3);
    picker_draw_dialog(view, &dialog, own);
}
