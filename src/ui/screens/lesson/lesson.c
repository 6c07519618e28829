/* The course of a lesson. */
#include "checkers/notation.h"
#include "ui/screens/game/words.h"
#include "ui/screens/lesson/lessons.h"
#include "ui/study/study.h"

static const LessonStep *step_of(const Lesson *lesson)
{
    return &LESSONS[lesson->number].steps[lesson->step];
}

static void begin_step(Study *study)
{
    CheckersPosition position = study->board.entry.position;
    const char *fen = step_of(&study->lesson)->fen;
    if (fen && checkers_fen_parse(fen, &position, NULL))
        study_set_board(study, &position, false);
    else
        board_set_position(&study->board, &position, BOARD_OPEN, 0);
}

static bool has_next_step(const Lesson *lesson)
{
    return lesson->step + 1 < LESSON_MOST_STEPS && step_of(lesson)[1].ask;
}

static void replayed(Study *study, Millis now)
{
    (void)now;
    study->lesson.step++;
    study->lesson.strayed = false;
    begin_step(study);
}

static void moved(Study *study, const CheckersMove *move, Millis now)
{
    Lesson *lesson = &study->lesson;
    CheckersPosition position = study->board.entry.position;
    CheckersMoveList good;
    lesson_good_moves(step_of(lesson), &position, &good);
    while (good.count > 0 && !checkers_move_equal(&good.moves[good.count - 1], move))
        good.count--;
    lesson->strayed = good.count == 0;
    if (lesson->strayed) {
        study_set_board(study, &position, false);
        return;
    }
    study_play(study, move);
    lesson->done = !has_next_step(lesson);
    CheckersLine reply = {0};
    const char *text = step_of(lesson)->reply;
    reply.length =
        text && checkers_move_parse(&study->board.entry.position, text, reply.moves, NULL);
    if (!lesson->done)
        replay_start(&study->replay, &study->board, &reply, 0, now);
}

static void act(Study *study, Action action, Millis now)
{
    (void)now;
    if (action.kind == ACTION_STUDY_GO)
        lesson_begin(study, action.value);
}

static void describe(const View *view, const Study *study, Sheet *sheet)
{
    const Lesson *lesson = &study->lesson;
    const LessonText *text = &LESSONS[lesson->number];
    int first = lesson->number < FIRST_LESSON_ON_SKILL ? 0 : FIRST_LESSON_ON_SKILL;
    int count = first ? LESSON_COUNT - first : FIRST_LESSON_ON_SKILL;
    sheet->title = tr(view, text->title);
    sheet->subtitle = phrase_with_number(
        phrase_with_number(tr(view, "Lesson {} of {}"), lesson->number - first + 1).text, count);
    if (lesson->strayed) {
        sheet->text = phrase_with("{}\n", tr(view, "Not that one. Try the marked move."));
        sheet->urgent = true;
        CheckersMoveList good;
        lesson_good_moves(step_of(lesson), &study->board.entry.position, &good);
        sheet->suggested = good.moves[0];
    }
    if (lesson->done && !text->moral)
        sheet->text = words_draw_rule(view->language, view->settings->draw_after);
    else
        phrase_append(&sheet->text, tr(view, lesson->done ? text->moral : step_of(lesson)->ask));
    bool is_last = lesson->number + 1 == LESSON_COUNT;
    Action next =
        is_last ? (Action){ACTION_GO_HOME, 0} : (Action){ACTION_STUDY_GO, lesson->number + 1};
    sheet->buttons[0] =
        (Button){"home", tr(view, "Home"), ICON_HOME, .action = {ACTION_GO_HOME, 0}};
    sheet->buttons[1] =
        (Button){"previous", tr(view, "Back"), ICON_PREVIOUS,
                 .action = {lesson->number ? ACTION_STUDY_GO : ACTION_NONE, lesson->number - 1}};
    sheet->buttons[2] = (Button){"next", is_last ? tr(view, "Done") : tr(view, "Next"),
                                 is_last ? ICON_TICK : ICON_NEXT, next,
                                 .look = lesson->done ? BUTTON_PRIMARY : BUTTON_PLAIN};
}

void lesson_begin(Study *study, int number)
{
    static const StudyKind KIND = {
        .screen = "lesson", .act = act, .moved = moved, .replayed = replayed, .describe = describe};
    study->kind = &KIND;
    study->lesson = (Lesson){.number = number};
    begin_step(study);
}
