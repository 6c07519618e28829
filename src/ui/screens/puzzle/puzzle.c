/* The course of a puzzle. */
#include "ui/coaching/courses.h"
#include "ui/coaching/study.h"
#include "ui/screens/puzzle/choosing.h"

#include <string.h>

enum { JUDGING_MS = 300 };

enum { ACTION_NEXT_PUZZLE = ACTION_OWN, ACTION_HINT, ACTION_SHOW_SOLUTION };

typedef enum {
    PUZZLE_POSING, /* Master is looking at an owner's problem, to see what can be asked */
    PUZZLE_ASKING,
    PUZZLE_REPLYING,
    PUZZLE_JUDGING, /* a move that is not the solution's */
    PUZZLE_REFUTING,
    PUZZLE_DOUBTING, /* it is not known to fail */
    PUZZLE_SOLVED,
    PUZZLE_SOLVED_OTHERWISE,
    PUZZLE_UNREFUTED,
} PuzzlePhase;

typedef struct {
    Study study;
    int set, index;
    DraughtsVariant variant; /* the visitor's may change meanwhile, with the owner's settings */
    bool climbs;             /* the grade follows success, as it does after the puzzle of the day */
    DraughtsPuzzle puzzle;
    Task task;
    DraughtsLine best_play;  /* the solution or, without one, Master's line */
    CheckersRequest request; /* for the move that is to be found */
    PuzzlePhase phase;
    bool spoilt; /* by a wrong move or a look at the right one */
} Solving;

static const ClubProblem *problem_of(const Solving *solving)
{
    return club_problem(&solving->study.context->venue.club, solving->variant, solving->index);
}

static DraughtsLine rest_of_solution(const Solving *solving)
{
    const DraughtsLine *solution = &solving->puzzle.solution;
    DraughtsLine rest = {.length = max_int(solution->length - solving->request.plies, 0)};
    memcpy(rest.moves, solution->moves + solution->length - rest.length,
           (size_t)rest.length * sizeof *rest.moves);
    return rest;
}

static void set_puzzle(Solving *solving, int set, int index, Millis now)
{
    Study *study = &solving->study;
    *solving =
        (Solving){*study, set, index, solving->variant, solving->climbs, .phase = PUZZLE_ASKING};
    DraughtsPuzzle *puzzle = &solving->puzzle;
    study->question = (Question){0};
    if (set == PUZZLES_OF_THE_CLUB) {
        *puzzle = problem_of(solving)->puzzle;
        solving->task = task_of_problem(problem_of(solving), NULL);
        solving->phase = PUZZLE_POSING;
        study->question = requests_question(
            &study->context->requests, QUESTION_ADVICE,
            (CheckersRequest){.position = puzzle->position, .limits.milliseconds = JUDGING_MS});
    } else {
        draughts_puzzle_at(solving->variant, index % draughts_puzzle_count(solving->variant),
                           puzzle);
        solving->task = (Task){DRAUGHTS_TO_WIN, puzzle->position.turn};
    }
    solving->best_play = puzzle->solution;
    solving->request = (CheckersRequest){.position = puzzle->position};
    study->near = solving->task.solver;
    study_set_board(study, &puzzle->position,
                    study->near == puzzle->position.turn ? BOARD_OPEN : BOARD_LOCKED, now);
}

static void reply(Solving *solving, const DraughtsMove *move, Millis now)
{
    solving->phase = PUZZLE_REPLYING;
    checkers_request_play(&solving->request, move);
    replay_start(&solving->study.replay, &solving->study.board, &(DraughtsLine){1, {*move}}, 0,
                 now);
}

static void pose(Solving *solving, const DraughtsAdvice *advice, Millis now)
{
    Study *study = &solving->study;
    if (!solving->best_play.length)
        solving->best_play = advice->line;
    solving->task = task_of_problem(problem_of(solving), advice);
    solving->phase = PUZZLE_ASKING;
    if (!solving->best_play.length) /* Master could not be asked */
        solving->task = (Task){DRAUGHTS_TO_PLAY_BEST, solving->request.position.turn};
    study->near = solving->task.solver;
    if (study->near != solving->request.position.turn)
        reply(solving, solving->best_play.moves, now);
    else if (study->board.access != BOARD_OPEN)
        study_set_board(study, &solving->request.position, BOARD_OPEN, now);
}

static void solve(Solving *solving, PuzzlePhase how, Millis now)
{
    solving->phase = how;
    visit_solve_puzzle(&solving->study.context->visit, !solving->spoilt);
    study_judge(&solving->study, true, now);
}

static void spoil(Solving *solving)
{
    solving->spoilt = true;
    visit_end_streak(&solving->study.context->visit);
}

static void moved(Study *study, const DraughtsMove *move, Millis now)
{
    Solving *solving = (Solving *)study;
    DraughtsLine rest = rest_of_solution(solving);
    bool right =
        rest.length && draughts_move_same_result(&solving->request.position, move, rest.moves);
    study->question = (Question){0};
    study_play(study, move);
    bool is_stuck = !draughts_can_move(&study->board.entry.position);
    if ((right && rest.length <= 2) || is_stuck) {
        solve(solving, PUZZLE_SOLVED, now);
    } else if (right) {
        checkers_request_play(&solving->request, move);
        reply(solving, &rest.moves[1], now);
    } else {
        solving->phase = PUZZLE_JUDGING;
        study_ask_about_attempt(study, &solving->request, solving->task.aim);
    }
}

/* Our own puzzles were searched for far longer, and no other first move won. */
static void judge(Solving *solving, const DraughtsAttempt *attempt, Millis now)
{
    Study *study = &solving->study;
    DraughtsVerdict verdict = attempt->verdict;
    bool is_ours = solving->set != PUZZLES_OF_THE_CLUB;
    if (is_ours && solving->request.plies == 0 && verdict != DRAUGHTS_SUCCEEDS)
        verdict = DRAUGHTS_FAILS;
    if (verdict == DRAUGHTS_SUCCEEDS) {
        solve(solving, rest_of_solution(solving).length ? PUZZLE_SOLVED_OTHERWISE : PUZZLE_SOLVED,
              now);
    } else if (verdict == DRAUGHTS_NO_WORSE) {
        solve(solving, PUZZLE_UNREFUTED, now);
    } else {
        bool is_wrong = verdict == DRAUGHTS_FAILS && solving->task.aim != DRAUGHTS_TO_PLAY_BEST;
        solving->phase = is_wrong ? PUZZLE_REFUTING : PUZZLE_DOUBTING;
        if (is_wrong || is_ours)
            spoil(solving);
        if (is_wrong)
            study_judge(study, false, now);
        replay_start(&study->replay, &study->board, &attempt->reply, REPLAY_LOOK_MS, now);
    }
}

static void answered(Study *study, const Answer *answer, Millis now)
{
    Solving *solving = (Solving *)study;
    if (solving->phase == PUZZLE_POSING)
        pose(solving, &answer->advice, now);
    else
        judge(solving, &answer->attempt, now);
}

static void replayed(Study *study, Millis now)
{
    Solving *solving = (Solving *)study;
    if (solving->phase == PUZZLE_REPLYING)
        board_set_position(&study->board, &solving->request.position, BOARD_OPEN, now);
    else
        study_set_board(study, &solving->request.position, BOARD_OPEN, now);
    solving->phase = PUZZLE_ASKING;
}

static int next_grade(const Solving *solving)
{
    int grade = (int)solving->puzzle.grade;
    if (!solving->climbs)
        return grade;
    bool succeeded = solving->phase >= PUZZLE_SOLVED && !solving->spoilt;
    return succeeded ? min_int(grade + 1, GRADES) : max_int(grade - 1, 1);
}

static void go_on(Solving *solving, Millis now)
{
    int grade = next_grade(solving);
    if (solving->set == PUZZLES_OF_THE_CLUB)
        set_puzzle(solving, solving->set, solving->index + 1, now);
    else
        set_puzzle(solving, grade, (solving->index / GRADES + 1) * GRADES + grade - 1, now);
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    Solving *solving = state;
    Study *study = &solving->study;
    preview_stop(&study->hint.preview);
    if (action.kind == ACTION_NEXT_PUZZLE) {
        go_on(solving, now);
    } else if (action.kind == ACTION_HINT) {
        DraughtsLine rest = rest_of_solution(solving);
        study->refusal = DRAUGHTS_ALLOWED;
        hint_press(&study->hint, &study->context->requests, &solving->request, &rest, now);
        if (study->hint.step == HINT_MOVE)
            spoil(solving);
    } else if (action.kind == ACTION_SHOW_SOLUTION) {
        preview_start(&study->hint.preview, &solving->puzzle.position,
                      &(PreviewPart){solving->best_play, TRANSLATABLE("Watch how it could go.")},
                      NULL, now);
    }
}

static const char *task_words(const Solving *solving)
{
    static const char *const BY_AIM[][2] = {
        [DRAUGHTS_TO_WIN] = {TRANSLATABLE("Red to move. Find the winning move."),
                             TRANSLATABLE("White to move. Find the winning move.")},
        [DRAUGHTS_TO_DRAW] = {TRANSLATABLE("Red to move. Find the move that draws."),
                              TRANSLATABLE("White to move. Find the move that draws.")},
        [DRAUGHTS_TO_PLAY_BEST] = {TRANSLATABLE("Red to move. Find the best move."),
                                   TRANSLATABLE("White to move. Find the best move.")}};
    static const char *const SECOND[] = {TRANSLATABLE("White moves first. Then win with Red."),
                                         TRANSLATABLE("Red moves first. Then win with White.")};
    CheckersSide solver = solving->task.solver;
    if (solving->request.plies > 1)
        return TRANSLATABLE("Good. Go on.");
    return solver == solving->puzzle.position.turn ? BY_AIM[solving->task.aim][solver]
                                                   : SECOND[solver];
}

static const char *words_for(const Solving *solving)
{
    bool draws = solving->task.aim == DRAUGHTS_TO_DRAW;
    switch (solving->phase) {
    case PUZZLE_POSING:
    case PUZZLE_JUDGING:
        return TRANSLATABLE("The computer is thinking…");
    case PUZZLE_REFUTING:
        return draws ? TRANSLATABLE("That loses. Watch the reply.")
                     : TRANSLATABLE("That does not win. Watch the reply.");
    case PUZZLE_DOUBTING:
        return TRANSLATABLE("Master sees a better move. Watch the reply.");
    case PUZZLE_SOLVED:
        return TRANSLATABLE("Solved. Well done!");
    case PUZZLE_SOLVED_OTHERWISE:
        return draws ? TRANSLATABLE("That holds too. Well done!")
                     : TRANSLATABLE("That wins too. Well done!");
    case PUZZLE_UNREFUTED:
        return TRANSLATABLE("Solved, as far as Master can see.");
    default:
        return task_words(solving);
    }
}

static void describe(const View *view, const Study *study, Sheet *sheet)
{
    const Solving *solving = (const Solving *)study;
    bool solved = solving->phase >= PUZZLE_SOLVED;
    bool can_hint =
        solving->phase == PUZZLE_ASKING && !draughts_entry_has_hopped(&study->board.entry);
    bool gets_harder = next_grade(solving) > (int)solving->puzzle.grade;
    sheet->title = tr(view, puzzle_set_name(solving->set));
    sheet->subtitle =
        phrase_with_number(tr(view, "Solved in a row: {}"), study->context->visit.progress.streak);
    sheet->text = hint_words(&study->hint, view->language);
    if (!sheet->text.text[0])
        sheet->text = phrase_with("{}", tr(view, words_for(solving)));
    sheet->urgent = solved;
    sheet->buttons[0] =
        (Button){"home", tr(view, "Home"), ICON_HOME, .action = open_screen(SCREEN_HOME, 0)};
    sheet->buttons[1] =
        solved ? (Button){"show", tr(view, "Show me"), ICON_PLAY,
                          .action = {solving->best_play.length ? ACTION_SHOW_SOLUTION : ACTION_NONE,
                                     0}}
               : hint_button(view, &study->hint, (Action){can_hint ? ACTION_HINT : ACTION_NONE, 0});
    sheet->buttons[2] = (Button){"next",
                                 gets_harder ? tr(view, "Harder") : tr(view, "Next"),
                                 ICON_NEXT,
                                 {ACTION_NEXT_PUZZLE, 0},
                                 .look = solved ? BUTTON_PRIMARY : BUTTON_PLAIN};
}

static bool open_puzzle(void *state, Context *context, ScreenOpening opening, Millis now)
{
    static const StudyKind KIND = {"puzzle", moved, replayed, answered, describe};
    Solving *solving = state;
    DraughtsVariant variant = context->visit.choices.variant;
    int set = opening.value;
    if (set == PUZZLES_OF_THE_CLUB && !club_problem(&context->venue.club, variant, 0))
        return false;
    *solving = (Solving){{.kind = &KIND, .context = context, .seat = opening.seat},
                         .variant = variant,
                         .climbs = set == PUZZLES_OF_THE_DAY};
    set_puzzle(solving, set,
               set == PUZZLES_OF_THE_DAY ? puzzle_of_the_day(variant, context->venue.today)
               : set == PUZZLES_OF_THE_CLUB
                   ? 0
                   : puzzle_of_grade(variant, set, requests_random(&context->requests)),
               now);
    return true;
}

static void notify(void *state, Notification notification, Millis now)
{
    (void)now;
    Solving *solving = state;
    if (notification == NOTIFY_CLUB_CHANGED && solving->set == PUZZLES_OF_THE_CLUB)
        requests_open_screen(&solving->study.context->requests, SCREEN_HOME);
}

const Screen PUZZLE_SCREEN = {.state_size = sizeof(Solving),
                              .is_timed = true,
                              .open = open_puzzle,
                              .act = act,
                              .touch = study_touch,
                              .on_answer = study_hear,
                              .notify = notify,
                              .tick = study_tick,
                              .status = study_status,
                              .board = study_board,
                              .draw = study_draw};
