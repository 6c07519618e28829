/* The lesson screen: a move is shown, tried, and judged on the board. */
#include "ui/coaching/study.h"
#include "ui/screens/lesson/course.h"
#include "ui/screens/lesson/hand.h"
#include "ui/screens/lesson/overview.h"
#include "ui/widgets/diagram.h"
#include "ui/widgets/feedback.h"
#include "ui/words/words.h"

/* The verdict follows the piece's own sound. The hand waits for a learner who has begun to try. */
enum { VERDICT_DELAY_MS = 150, HAND_PATIENCE_MS = 4000 };

enum { NEXT_BUTTON = 2 };

typedef enum { PHASE_ASKING, PHASE_RIGHT, PHASE_WRONG, PHASE_DONE } Phase;

typedef struct {
    Study study;
    Course course;
    int page; /* a lesson's index, LESSON_LIST or LESSON_ENDING */
    Lesson lesson;
    int step;
    Phase phase;
    DraughtsPosition asked_in;
    DraughtsMove shown;
    Millis shown_at; /* by the hand; or the ending */
    int judged;      /* the square that bears the verdict, or 0 */
    Millis judged_at;
    DraughtsCostKind cost;
} Session;

static const LessonStep *step_of(const Session *session)
{
    return &session->lesson.steps[session->step];
}

static void ask(Session *session, DraughtsPosition position, Millis now)
{
    Study *study = &session->study;
    if (draughts_position_equal(&position, &study->board.entry.position))
        board_set_position(&study->board, &position, BOARD_OPEN, now);
    else
        study_set_board(study, &position, BOARD_OPEN, now);
    session->phase = PHASE_ASKING;
    session->asked_in = position;
    session->shown = step_move(step_of(session), &position);
    session->shown_at = now;
    session->judged = 0;
}

static void replayed(Study *study, Millis now)
{
    Session *session = (Session *)study;
    if (session->phase == PHASE_WRONG) {
        ask(session, session->asked_in, now);
        return;
    }
    session->step++;
    const LessonStep *step = step_of(session);
    ask(session, step->sets_up ? step->position : study->board.entry.position, now);
}

static void judge(Session *session, int square, Sound sound, Millis at)
{
    session->judged = square;
    session->judged_at = at;
    cues_add(&session->study.board.cues, sound, at);
}

static void moved(Study *study, const DraughtsMove *move, Millis now)
{
    Session *session = (Session *)study;
    bool is_right = step_accepts(step_of(session), move);
    study_play(study, move);
    const DraughtsPosition *after = &study->board.entry.position;
    judge(session, draughts_move_to(move), is_right ? SOUND_RIGHT : SOUND_WRONG,
          later_of(motion_glides_end(&study->board.motion), now) + VERDICT_DELAY_MS);
    if (!is_right) {
        DraughtsCost cost = draughts_quick_cost(after);
        session->phase = PHASE_WRONG;
        session->cost = cost.kind;
        replay_start(&study->replay, &study->board, &cost.line, REPLAY_LOOK_MS, now);
    } else if (session->step + 1 < session->lesson.step_count) {
        DraughtsLine reply = {.moves = {step_reply(step_of(session), after)}};
        reply.length = reply.moves[0].length > 0;
        session->phase = PHASE_RIGHT;
        replay_start(&study->replay, &study->board, &reply, 0, now);
    } else {
        session->phase = PHASE_DONE;
        visit_finish_lesson(&study->context->visit, lesson_value(session->course, session->page));
    }
}

static Phrase words_for(const View *view, const Session *session)
{
    static const char *const COSTS[] = {
        [DRAUGHTS_COSTS_NOTHING_YET] = TRANSLATABLE("Not that one. Watch the hand."),
        [DRAUGHTS_COSTS_A_KING] = TRANSLATABLE("That way the other side gets a king."),
        [DRAUGHTS_COSTS_A_PIECE] = TRANSLATABLE("That way a piece of yours is taken.")};
    const char *english = session->phase == PHASE_WRONG  ? COSTS[session->cost]
                          : session->phase == PHASE_DONE ? session->lesson.moral
                                                         : step_of(session)->ask;
    return english ? phrase_with("{}", tr(view, english))
                   : words_draw_rule(view->language, view->settings->draw_after);
}

static void describe(const View *view, const Study *study, Sheet *sheet)
{
    const Session *session = (const Session *)study;
    int count = course_length(view->choices->variant, session->course);
    bool is_last = session->page + 1 == count;
    int next = lesson_value(session->course, is_last ? LESSON_ENDING : session->page + 1);
    sheet->title = tr(view, session->lesson.title);
    sheet->subtitle = phrase_with_number(
        phrase_with_number(tr(view, "Lesson {} of {}"), session->page + 1).text, count);
    sheet->text = words_for(view, session);
    sheet->buttons[0] =
        (Button){"home", tr(view, "Home"), ICON_HOME, .action = open_screen(SCREEN_HOME, 0)};
    sheet->buttons[1] =
        (Button){"lesson-list", tr(view, "Lessons"), ICON_MENU,
                 .action = open_screen(SCREEN_LESSON, lesson_value(session->course, LESSON_LIST))};
    sheet->buttons[NEXT_BUTTON] =
        (Button){"next", is_last ? tr(view, "Done") : tr(view, "Next"),
                 is_last ? ICON_TICK : ICON_NEXT, open_screen(SCREEN_LESSON, next),
                 .look = session->phase == PHASE_DONE ? BUTTON_PRIMARY : BUTTON_PLAIN};
}

static bool has_board(const Session *session)
{
    return session->lesson.step_count > 0;
}

static bool open_lesson(void *state, Context *context, ScreenOpening opening, Millis now)
{
    static const StudyKind KIND = {
        .name = "lesson", .moved = moved, .replayed = replayed, .describe = describe};
    Session *session = state;
    DraughtsVariant variant = context->visit.choices.variant;
    *session = (Session){{.kind = &KIND,
                          .context = context,
                          .seat = opening.seat,
                          .near = draughts_rules(variant)->first},
                         .course = (Course)(opening.value / COURSE_PAGES),
                         .page = opening.value % COURSE_PAGES,
                         .shown_at = now};
    int count = course_length(variant, session->course);
    int to_do = first_lesson_to_do(&context->visit, session->course);
    if (session->page == LESSON_TO_DO)
        session->page = to_do < count ? to_do : LESSON_LIST;
    if (session->page < count) {
        session->lesson = course_lesson(variant, session->course, session->page);
        ask(session, step_of(session)->position, now);
    } else if (session->page == LESSON_ENDING && to_do == count) {
        cues_add(&session->study.board.cues, SOUND_WIN, now);
    }
    return true;
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)now;
    if (action.kind == ACTION_LESSON_PLAY)
        visit_play_computer(&((Study *)state)->context->visit, (CheckersLevel)action.value, seat);
}

/* A move that the rules refuse is marked as wrong too, but not a touch on an empty square. */
static InputResult touch(void *state, const Stage *stage, const Frame *frame,
                         const Gesture *gesture)
{
    Session *session = state;
    Study *study = &session->study;
    if (!has_board(session) || session->phase != PHASE_ASKING)
        return INPUT_IGNORED;
    DraughtsRefusal before = study->refusal;
    study->refusal = DRAUGHTS_ALLOWED;
    InputResult reply = study_touch(state, stage, frame, gesture);
    if (study->refusal > DRAUGHTS_REFUSED_NO_PIECE) {
        Point at = seat_point_from_window(stage_seat(stage, study->seat), gesture->at);
        DraughtsSquares all =
            UINT64_MAX >> (DRAUGHTS_MAX_SQUARES - draughts_square_count(stage->variant));
        judge(session, board_square_near(&frame->board.place, at, all, 1), SOUND_WRONG,
              gesture->time);
    } else if (!study->refusal && reply != INPUT_ACTED && gesture->kind != GESTURE_PRESS) {
        study->refusal = before;
    } else if (session->phase == PHASE_ASKING) {
        session->judged = 0;
    }
    session->shown_at = gesture->time + HAND_PATIENCE_MS;
    return reply;
}

/* The rule set may be taken off offer meanwhile. */
static void tick(void *state, Millis now)
{
    Session *session = state;
    Context *context = session->study.context;
    if (has_board(session) && session->asked_in.variant != context->visit.choices.variant)
        requests_open_screen(&context->requests, SCREEN_HOME);
    study_tick(state, now);
}

static void draw_judgement(const View *view, const Session *session)
{
    SheetLayout layout = study_layout(&session->study, view->stage);
    const BoardPlace *place = &layout.board;
    bool is_right = session->phase == PHASE_RIGHT || session->phase == PHASE_DONE;
    view_changes_at(view, session->judged_at);
    if (view->now < session->judged_at)
        return;
    Colour colour = verdict_colour(view, is_right);
    canvas_outline(&view->canvas, place->outer, place->frame / 2, place->frame, colour);
    canvas_outline(&view->canvas, layout.text, px(view, CORNER_RADIUS), px(view, 0.8F), colour);
    Rect square = board_square_rect(place, session->judged);
    Point corner = {rect_right(square) - square.width / 8, square.y + square.height / 4};
    draw_verdict(view, corner, square.width * 3 / 4, is_right, session->judged_at);
    if (session->phase == PHASE_DONE)
        hand_point_at_button(view, layout.buttons[NEXT_BUTTON],
                             session->judged_at + REPLAY_LOOK_MS);
}

static void draw(const View *any_view, const void *state)
{
    const Session *session = state;
    const Study *study = &session->study;
    View view = view_from_seat(any_view, study->seat);
    if (!has_board(session)) {
        view.frame->screen = "lessons";
        if (session->page == LESSON_ENDING)
            course_ending_draw(&view, study->context, session->course, session->shown_at);
        else
            lesson_list_draw(&view, &study->context->visit, session->course);
        return;
    }
    study_draw(any_view, state);
    const BoardPlace *place = &view.frame->board.place;
    Hop barred = step_of(session)->barred;
    if (session->phase == PHASE_ASKING) {
        if (barred.from && !draughts_entry_has_hopped(&study->board.entry))
            draw_barred_arrow(&view, place, barred.from, barred.to);
        if (!draughts_entry_has_hopped(&study->board.entry)) {
            view.frame->board.suggested = (Hop){session->shown.path[0], session->shown.path[1]};
            view.frame->board.crossed_out = barred;
        }
        hand_draw(&view, place, &study->board, &session->shown, session->shown_at);
    }
    if (session->judged)
        draw_judgement(&view, session);
}

const Screen LESSON_SCREEN = {.state_size = sizeof(Session),
                              .is_timed = true,
                              .open = open_lesson,
                              .act = act,
                              .touch = touch,
                              .tick = tick,
                              .status = study_status,
                              .board = study_board,
                              .draw = draw};
