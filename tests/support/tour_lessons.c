/* The tour's walk through the lessons of the rule set that has been chosen. */
#include "support/learner.h"
#include "support/tour.h"

static void look(const Tour *tour, Rig *rig, const char *name)
{
    DraughtsVariant variant = rig_frame(rig)->variant;
    Phrase whole = phrase_with(variant ? "{}-" : "", draughts_rules(variant)->name);
    phrase_append(&whole, name);
    tour->look(rig, whole.text, tour->context);
}

static void try_wrong_move(const Tour *tour, Rig *rig, const LessonStep *step)
{
    DraughtsMoveList legal;
    for (int i = draughts_legal_moves(&rig_board(rig)->position, &legal) - 1; i >= 0; i--) {
        if (!step_accepts(step, &legal.moves[i])) {
            learner_play(rig, &legal.moves[i]);
            rig_skip(rig, 1500);
            rig_skip(rig, 300);
            look(tour, rig, "lesson-wrong");
            learner_watch(rig);
            return;
        }
    }
}

/* A refusal makes the longest notice. A step that repeats the last one's words needs no look. */
static void take_lesson(const Tour *tour, Rig *rig, const Lesson *lesson, bool errs)
{
    for (const LessonStep *step = lesson->steps; step < lesson->steps + lesson->step_count;
         step++) {
        DraughtsPosition position = rig_board(rig)->position;
        if (step == lesson->steps || step->ask != step[-1].ask) {
            rig_skip(rig, 1000);
            if (!tour->every_notice)
                look(tour, rig, step->barred.from ? "lesson-barred" : "lesson");
            rig_tap(rig, draughts_first(position.pieces[checkers_opponent(position.turn)]));
            rig_skip(rig, 500);
            look(tour, rig, "lesson-refused");
        }
        if (step == lesson->steps && errs)
            try_wrong_move(tour, rig, step);
        DraughtsMove move = step_move(step, &position);
        learner_play(rig, &move);
        learner_watch(rig);
    }
    rig_skip(rig, 1000);
    look(tour, rig, "lesson-done");
}

/* A lesson's words are the same at a table, and most are the same in every rule set. */
static bool is_worth_taking(const Tour *tour, const Rig *rig, const Lesson *lesson)
{
    DraughtsVariant variant = rig_frame(rig)->variant;
    if (tour->every_notice && ui_settings(rig->ui)->layout == LAYOUT_TABLE)
        return false;
    for (Course course = 0; variant && course < COURSES; course++)
        for (int i = 0; i < course_length(DRAUGHTS_ENGLISH, course); i++)
            if (course_lesson(DRAUGHTS_ENGLISH, course, i).conclusion == lesson->conclusion)
                return false;
    return tour->every_notice || lesson->step_count == 1;
}

void tour_lessons(const Tour *tour, Rig *rig)
{
    DraughtsVariant variant = rig_frame(rig)->variant;
    rig_press(rig, "coach lessons");
    for (Course course = 0; course < COURSES; course++) {
        for (int i = 0; i < course_length(variant, course); i++) {
            Lesson lesson = course_lesson(variant, course, i);
            if (is_worth_taking(tour, rig, &lesson))
                take_lesson(tour, rig, &lesson, course == COURSE_SKILLS && i < 2);
            rig_skip(rig, 500); /* rig_press would draw each frame of that wait */
            rig_tap_at(rig, rect_centre(rig_item(rig, "next")->rect));
        }
        rig_skip(rig, 1500);
        look(tour, rig, course == COURSE_RULES ? "rules-ending" : "skills-ending");
        rig_press(rig, "lesson-list");
        look(tour, rig, course == COURSE_RULES ? "rules-list" : "skills-list");
        if (course == COURSE_RULES)
            rig_press(rig, "skills lesson");
    }
    rig_press(rig, "cancel");
}
