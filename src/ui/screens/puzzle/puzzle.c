/* The course of a puzzle. */
#include "draughts/puzzle.h"
#include "ui/study/courses.h"
#include "ui/study/study.h"

enum { GRADES = CHECKERS_GRADE_ENDING, JUDGING_MS = 400, WINS_AS_WELL = 50 };

enum { ACTION_NEXT_PUZZLE = ACTION_OWN, ACTION_SHOW_SOLUTION };

typedef enum {
    PUZZLE_ASKING,
    PUZZLE_REPLYING,
    PUZZLE_JUDGING, /* a move that is not the solution's */
    PUZZLE_REFUTING,
    PUZZLE_SHOWING,
    PUZZLE_SOLVED,
    PUZZLE_SOLVED_OTHERWISE,
} PuzzlePhase;

typedef struct {
    Study study;
    int set, index;
    DraughtsPuzzle puzzle;
    Line solution;
    int ply; /* of the solution, that is to be found */
    PuzzlePhase phase;
    bool spoilt; /* by a wrong move or a look at the solution */
    bool counted;
} Solving;

static DraughtsPosition position_to_solve(const Solving *solving)
{
    DraughtsPosition position = solving->puzzle.position;
    for (int ply = 0; ply < solving->ply; ply++)
        position = draughts_after(&position, &solving->solution.moves[ply]);
    return position;
}

static void ask(Study *study, Millis now)
{
    Solving *solving = (Solving *)study;
    DraughtsPosition position = position_to_solve(solving);
    solving->phase = PUZZLE_ASKING;
    study->question = (Question){0};
    study_set_board(study, &position, BOARD_OPEN, now);
}

static void set_puzzle(Study *study, int set, int index, Millis now)
{
    Solving *solving = (Solving *)study;
    *solving = (Solving){*study, .set = set, .index = index};
    DraughtsVariant variant = study->context->visit.choices.variant;
    if (set == PUZZLES_OF_THE_CLUB)
        solving->puzzle = club_problem(&study->context->club, variant, index)->puzzle;
    else
        draughts_puzzle_at(variant, index % draughts_puzzle_count(variant), &solving->puzzle);
    solving->solution = solving->puzzle.solution;
    study->near = solving->puzzle.position.turn;
    ask(study, now);
}

static void solve(Study *study, PuzzlePhase how)
{
    Solving *solving = (Solving *)study;
    solving->phase = how;
    if (!solving->counted)
        context_count(study->context, KIND_PUZZLE);
    solving->counted = true;
    study->context->visit.streak += !solving->spoilt;
}

static void spoil(Study *study)
{
    ((Solving *)study)->spoilt = true;
    study->context->visit.streak = 0;
}

static void moved(Study *study, const DraughtsMove *move, Millis now)
{
    Solving *solving = (Solving *)study;
    const Line *solution = &solving->solution;
    int left = solution->length - solving->ply;
    bool right = left > 0 && draughts_move_equal(move, &solution->moves[solving->ply]);
    study_play(study, move);
    const DraughtsPosition *after = &study->board.entry.position;
    if ((right && left <= 2) || !draughts_can_move(after)) {
        solve(study, PUZZLE_SOLVED);
    } else if (right) {
        solving->phase = PUZZLE_REPLYING;
        solving->ply += 2;
        replay_start(&study->replay, &study->board, &(Line){1, {solution->moves[solving->ply - 1]}},
                     0, now);
    } else {
        solving->phase = PUZZLE_JUDGING;
        study->question = context_question(
            study->context, QUESTION_ADVICE,
            (DraughtsRequest){.position = *after, .limits.milliseconds = JUDGING_MS});
    }
}

/* Only in our own puzzles is the first move known to be the only one. */
static void answered(Study *study, const Answer *answer, Millis now)
{
    Solving *solving = (Solving *)study;
    if (-answer->advice.score >= WINS_AS_WELL &&
        (solving->ply > 0 || solving->set == PUZZLES_OF_THE_CLUB)) {
        solve(study, solving->solution.length ? PUZZLE_SOLVED_OTHERWISE : PUZZLE_SOLVED);
        return;
    }
    spoil(study);
    solving->phase = PUZZLE_REFUTING;
    Line reply = answer->advice.line;
    replay_start(&study->replay, &study->board, &reply, REPLAY_LOOK_MS, now);
}

static void replayed(Study *study, Millis now)
{
    Solving *solving = (Solving *)study;
    DraughtsPosition position = study->board.entry.position;
    if (solving->phase != PUZZLE_REPLYING) {
        ask(study, now);
        return;
    }
    solving->phase = PUZZLE_ASKING;
    board_set_position(&study->board, &position, BOARD_OPEN, now);
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    Solving *solving = state;
    Study *study = &solving->study;
    if (action.kind == ACTION_NEXT_PUZZLE && solving->set == PUZZLES_OF_THE_CLUB) {
        set_puzzle(study, solving->set, solving->index + 1, now);
    } else if (action.kind == ACTION_NEXT_PUZZLE) {
        set_puzzle(study, (int)solving->puzzle.grade, solving->index + GRADES, now);
    } else if (action.kind == ACTION_SHOW_SOLUTION) {
        if (solving->phase < PUZZLE_SOLVED && !solving->spoilt)
            spoil(study);
        solving->spoilt = true; /* nor does solving it a second time count */
        solving->ply = 0;
        ask(study, now);
        solving->phase = PUZZLE_SHOWING;
        replay_start(&study->replay, &study->board, &solving->solution, REPLAY_LOOK_MS, now);
    }
}

static const char *words_for(const Study *study)
{
    static const char *const BY_PHASE[] = {
        [PUZZLE_REPLYING] = TRANSLATABLE("Good. Go on."),
        [PUZZLE_JUDGING] = TRANSLATABLE("The computer is thinking…"),
        [PUZZLE_REFUTING] = TRANSLATABLE("That does not win. Watch the reply."),
        [PUZZLE_SHOWING] = TRANSLATABLE("Watch how it could go."),
        [PUZZLE_SOLVED] = TRANSLATABLE("Solved. Well done!"),
        [PUZZLE_SOLVED_OTHERWISE] = TRANSLATABLE("That wins too. Well done!")};
    const Solving *solving = (const Solving *)study;
    if (solving->phase != PUZZLE_ASKING)
        return BY_PHASE[solving->phase];
    if (solving->ply > 0)
        return BY_PHASE[PUZZLE_REPLYING];
    return study->near == CHECKERS_RED ? TRANSLATABLE("Red to move. Find the winning move.")
                                       : TRANSLATABLE("White to move. Find the winning move.");
}

static void describe(const View *view, const Study *study, Sheet *sheet)
{
    const Solving *solving = (const Solving *)study;
    bool solved = solving->phase >= PUZZLE_SOLVED;
    sheet->title = tr(view, puzzle_set_name(solving->set));
    sheet->subtitle =
        phrase_with_number(tr(view, "Solved in a row: {}"), study->context->visit.streak);
    sheet->text = phrase_with("{}", tr(view, words_for(study)));
    sheet->urgent = solved;
    sheet->buttons[0] =
        (Button){"home", tr(view, "Home"), ICON_HOME, .action = open_screen(SCREEN_HOME, 0)};
    sheet->buttons[1] =
        (Button){"show", tr(view, "Show me"), ICON_PLAY,
                 .action = {solving->solution.length ? ACTION_SHOW_SOLUTION : ACTION_NONE, 0}};
    sheet->buttons[2] = (Button){"next",
                                 tr(view, "Next"),
                                 ICON_NEXT,
                                 {ACTION_NEXT_PUZZLE, 0},
                                 .look = solved ? BUTTON_PRIMARY : BUTTON_PLAIN};
}

static bool open_puzzle(void *state, Context *context, Opening opening, Millis now)
{
    static const StudyKind KIND = {"puzzle", false, moved, replayed, answered, describe};
    Study *study = state;
    int set = opening.value;
    int any = checkers_random_below(&context->random,
                                    draughts_puzzle_count(context->visit.choices.variant) / GRADES);
    *study = (Study){.kind = &KIND, .context = context, .seat = opening.seat};
    set_puzzle(study, set,
               set == PUZZLES_OF_THE_DAY    ? max_int(context->today, 0)
               : set == PUZZLES_OF_THE_CLUB ? 0
                                            : any * GRADES + set - 1,
               now);
    return true;
}

static void notify(void *state, News news, Millis now)
{
    (void)now;
    Solving *solving = state;
    if (news == NEWS_CLUB && solving->set == PUZZLES_OF_THE_CLUB)
        context_open_screen(solving->study.context, SCREEN_HOME);
}

const Screen PUZZLE_SCREEN = {.state_size = sizeof(Solving),
                              .open = open_puzzle,
                              .act = act,
                              .touch = study_touch,
                              .hear = study_hear,
                              .notify = notify,
                              .tick = study_tick,
                              .status = study_status,
                              .board = study_board,
                              .draw = study_draw};
