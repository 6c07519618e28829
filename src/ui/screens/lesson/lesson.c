/* The course of a lesson. */
#include "draughts/notation.h"
#include "ui/screens/lesson/lessons.h"
#include "ui/study/study.h"
#include "ui/words/variants.h"
#include "ui/words/words.h"

typedef struct {
    Study study;
    const LessonText *text;
    LessonText of_example; /* outside English draughts, where the text is made from an example */
    DraughtsFen fen;
    int number, first, count; /* the course goes from `first` */
    int step;
    bool strayed; /* a wrong move was tried, so the right one is marked */
    bool done;
} Lesson;

static const LessonStep *step_of(const Lesson *lesson)
{
    return &lesson->text->steps[lesson->step];
}

static void begin_step(Lesson *lesson, Millis now)
{
    Study *study = &lesson->study;
    DraughtsPosition position = study->board.entry.position;
    const char *fen = step_of(lesson)->fen;
    if (fen && draughts_fen_parse(study->context->visit.choices.variant, fen, &position, NULL))
        study_set_board(study, &position, BOARD_OPEN, now);
    else
        board_set_position(&study->board, &position, BOARD_OPEN, now);
}

static bool has_next_step(const Lesson *lesson)
{
    return lesson->step + 1 < LESSON_MOST_STEPS && step_of(lesson)[1].ask;
}

static void replayed(Study *study, Millis now)
{
    Lesson *lesson = (Lesson *)study;
    lesson->step++;
    lesson->strayed = false;
    begin_step(lesson, now);
}

static void moved(Study *study, const DraughtsMove *move, Millis now)
{
    Lesson *lesson = (Lesson *)study;
    DraughtsPosition position = study->board.entry.position;
    DraughtsMoveList good;
    lesson_good_moves(step_of(lesson), &position, &good);
    while (good.count > 0 && !draughts_move_equal(&good.moves[good.count - 1], move))
        good.count--;
    lesson->strayed = good.count == 0;
    if (lesson->strayed) {
        study_set_board(study, &position, BOARD_OPEN, now);
        return;
    }
    study_play(study, move);
    lesson->done = !has_next_step(lesson);
    Line reply = {0};
    const char *text = step_of(lesson)->reply;
    reply.length =
        text && draughts_move_parse(&study->board.entry.position, text, reply.moves, NULL);
    if (lesson->done)
        context_count(study->context, KIND_LESSON);
    else
        replay_start(&study->replay, &study->board, &reply, 0, now);
}

static void describe(const View *view, const Study *study, Sheet *sheet)
{
    const Lesson *lesson = (const Lesson *)study;
    const LessonText *text = lesson->text;
    sheet->title = tr(view, text->title);
    sheet->subtitle = phrase_with_number(
        phrase_with_number(tr(view, "Lesson {} of {}"), lesson->number - lesson->first + 1).text,
        lesson->count);
    if (lesson->strayed) {
        sheet->text = phrase_with("{}\n", tr(view, "Not that one. Try the marked move."));
        sheet->urgent = true;
        DraughtsMoveList good;
        lesson_good_moves(step_of(lesson), &study->board.entry.position, &good);
        sheet->suggested = good.moves[0];
    }
    if (lesson->done && !text->moral)
        sheet->text = words_draw_rule(view->language, view->settings->draw_after);
    else
        phrase_append(&sheet->text, tr(view, lesson->done ? text->moral : step_of(lesson)->ask));
    bool is_last =
        lesson->number + 1 == (text == &lesson->of_example ? lesson->count : LESSON_COUNT);
    Action next =
        is_last ? open_screen(SCREEN_HOME, 0) : open_screen(SCREEN_LESSON, lesson->number + 1);
    sheet->buttons[0] =
        (Button){"home", tr(view, "Home"), ICON_HOME, .action = open_screen(SCREEN_HOME, 0)};
    sheet->buttons[1] = (Button){
        "previous", tr(view, "Back"), ICON_PREVIOUS,
        .action = lesson->number ? open_screen(SCREEN_LESSON, lesson->number - 1) : (Action){0}};
    sheet->buttons[2] = (Button){"next", is_last ? tr(view, "Done") : tr(view, "Next"),
                                 is_last ? ICON_TICK : ICON_NEXT, next,
                                 .look = lesson->done ? BUTTON_PRIMARY : BUTTON_PLAIN};
}

static void choose_text(Lesson *lesson, DraughtsVariant variant)
{
    if (variant == DRAUGHTS_ENGLISH) {
        lesson->text = &LESSONS[lesson->number];
        lesson->first = lesson->number < FIRST_LESSON_ON_SKILL ? 0 : FIRST_LESSON_ON_SKILL;
        lesson->count = lesson->first ? LESSON_COUNT - lesson->first : FIRST_LESSON_ON_SKILL;
        return;
    }
    const Example *example = variant_example(variant, lesson->number);
    DraughtsPosition position = example_position(example, variant);
    lesson->fen = draughts_fen(&position);
    lesson->of_example = (LessonText){
        example->title, {{.fen = lesson->fen.text, .ask = example->ask}}, example->rule};
    lesson->text = &lesson->of_example;
    lesson->count = variant_example_count(variant);
    lesson->study.near = position.turn;
}

static bool open_lesson(void *state, Context *context, Opening opening, Millis now)
{
    static const StudyKind KIND = {
        .name = "lesson", .moved = moved, .replayed = replayed, .describe = describe};
    Lesson *lesson = state;
    *lesson = (Lesson){{.kind = &KIND, .context = context, .seat = opening.seat},
                       .number = opening.value};
    choose_text(lesson, context->visit.choices.variant);
    begin_step(lesson, now);
    return true;
}

const Screen LESSON_SCREEN = {.state_size = sizeof(Lesson),
                              .open = open_lesson,
                              .touch = study_touch,
                              .tick = study_tick,
                              .status = study_status,
                              .board = study_board,
                              .draw = study_draw};
