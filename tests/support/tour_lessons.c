/* The tour's walk through the lessons of the rule set that has been chosen. */
#include "support/learner.h"
#include "support/tour.h"

static void look(const Tour *tour, Rig *rig, const char *name)
{
    DraughtsVariant variant = rig_frame(rig)->variant;
    Phrase whole = phrase_with(variant ? "{}-" : "", draughts_rules(variant)->name);
    phrase_append(&whole, name);
    tour_look(tour, rig, whole.text);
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
        learner_take_round(rig, &(Lesson){.step_count = 1, {*step}, lesson->is_game});
    }
    rig_skip(rig, 1000);
    look(tour, rig, "lesson-done");
}

static void take_later_rounds(const Tour *tour, Rig *rig, Course course, int index)
{
    for (Round round = ROUND_PROMPTED; round < ROUNDS; round++) {
        Lesson lesson = course_round(rig_frame(rig)->variant, course, index, round);
        if (!lesson.step_count)
            return;
        learner_press_next(rig);
        rig_skip(rig, 500);
        if (tour->every_notice ? round == ROUND_ALONE : course == COURSE_SKILLS && !index)
            look(tour, rig, round == ROUND_ALONE ? "lesson-alone" : "lesson-prompted");
        learner_take_round(rig, &lesson);
    }
    rig_skip(rig, 1000);
    look(tour, rig, "lesson-finished");
}

/* A lesson's words are the same at a table, and most are the same in every rule set. */
static bool is_worth_taking(const Tour *tour, const Rig *rig, const Lesson *lesson)
{
    DraughtsVariant variant = rig_frame(rig)->variant;
    if (tour->every_notice && rig_is_table(rig))
        return false;
    for (Course course = 0; variant && course < COURSES; course++)
        for (int i = 0; i < course_length(DRAUGHTS_ENGLISH, course); i++)
            if (course_lesson(DRAUGHTS_ENGLISH, course, i).conclusion == lesson->conclusion)
                return false;
    return tour->every_notice || (lesson->step_count == 1 && !lesson->is_game);
}

void tour_lessons(const Tour *tour, Rig *rig)
{
    DraughtsVariant variant = rig_frame(rig)->variant;
    static const char *const NAMES[COURSES] = {"rules", "skills", "club"};
    rig_press(rig, "coach carry-on");
    look(tour, rig, "path");
    rig_press(rig, "cancel coach lessons");
    for (Course course = 0; course < COURSES; course++) {
        for (int i = 0; i < course_length(variant, course); i++) {
            Lesson lesson = course_lesson(variant, course, i);
            if (is_worth_taking(tour, rig, &lesson)) {
                take_lesson(tour, rig, &lesson, course == COURSE_SKILLS && i < 2);
                take_later_rounds(tour, rig, course, i);
            }
            learner_press_next(rig);
        }
        rig_skip(rig, 1500);
        look(tour, rig, phrase_with("{}-ending", NAMES[course]).text);
        rig_press(rig, "lesson-list");
        look(tour, rig, phrase_with("{}-list", NAMES[course]).text);
        if (course != COURSE_CLUB)
            rig_press(rig, course == COURSE_RULES ? "skills lesson" : "club-course lesson");
    }
    rig_press(rig, "cancel coach carry-on");
    look(tour, rig, "path-later");
    rig_press(rig, "cancel");
}
