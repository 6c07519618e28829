/* The course of a puzzle. */
#include "ui/study/study.h"

enum { GRADES = CHECKERS_GRADE_ENDING, JUDGING_MS = 400, WINS_AS_WELL = 50 };

static CheckersPosition position_to_solve(const Solving *solving)
{
    CheckersPosition position = solving->puzzle.position;
    for (int ply = 0; ply < solving->ply; ply++)
        position = checkers_after(&position, &solving->puzzle.solution.moves[ply]);
    return position;
}

static void ask(Study *study)
{
    CheckersPosition position = position_to_solve(&study->solving);
    study->solving.phase = PUZZLE_ASKING;
    study->question = (Question){0};
    study_set_board(study, &position, false);
}

static void set_puzzle(Study *study, int set, int index)
{
    Solving *solving = &study->solving;
    *solving = (Solving){.set = set, .index = index};
    if (set == PUZZLES_OF_THE_CLUB)
        solving->puzzle = study->club->problems[index % study->club->problem_count];
    else
        checkers_puzzle_at(index % checkers_puzzle_count(), &solving->puzzle);
    study->near = solving->puzzle.position.turn;
    ask(study);
}

static void solve(Study *study, PuzzlePhase how)
{
    study->solving.phase = how;
    study->streak += !study->solving.spoilt;
}

static void spoil(Study *study)
{
    study->solving.spoilt = true;
    study->streak = 0;
}

static void moved(Study *study, const CheckersMove *move, Millis now)
{
    Solving *solving = &study->solving;
    const CheckersLine *solution = &solving->puzzle.solution;
    int left = solution->length - solving->ply;
    bool right = left > 0 && checkers_move_equal(move, &solution->moves[solving->ply]);
    study_play(study, move);
    const CheckersPosition *after = &study->board.entry.position;
    if ((right && left <= 2) || !checkers_can_move(after)) {
        solve(study, PUZZLE_SOLVED);
    } else if (right) {
        solving->phase = PUZZLE_REPLYING;
        solving->ply += 2;
        replay_start(&study->replay, &study->board,
                     &(CheckersLine){1, {solution->moves[solving->ply - 1]}}, 0, now);
    } else {
        solving->phase = PUZZLE_JUDGING;
        study->question = dealer_question(
            study->dealer, QUESTION_ADVICE,
            (CheckersRequest){.position = *after, .limits.milliseconds = JUDGING_MS});
    }
}

/* Only in our own puzzles is the first move known to be the only one. */
static void hear(Study *study, const Answer *answer, Millis now)
{
    Solving *solving = &study->solving;
    if (-answer->advice.score >= WINS_AS_WELL &&
        (solving->ply > 0 || solving->set == PUZZLES_OF_THE_CLUB)) {
        solve(study, solving->puzzle.solution.length ? PUZZLE_SOLVED_OTHERWISE : PUZZLE_SOLVED);
        return;
    }
    spoil(study);
    solving->phase = PUZZLE_REFUTING;
    replay_start(&study->replay, &study->board, &answer->advice.line, REPLAY_LOOK_MS, now);
}

static void replayed(Study *study, Millis now)
{
    CheckersPosition position = study->board.entry.position;
    if (study->solving.phase != PUZZLE_REPLYING) {
        ask(study);
        return;
    }
    study->solving.phase = PUZZLE_ASKING;
    board_set_position(&study->board, &position, BOARD_OPEN, now);
}

static void act(Study *study, Action action, Millis now)
{
    Solving *solving = &study->solving;
    if (action.kind == ACTION_STUDY_GO && solving->set == PUZZLES_OF_THE_CLUB) {
        set_puzzle(study, solving->set, solving->index + 1);
    } else if (action.kind == ACTION_STUDY_GO) {
        set_puzzle(study, (int)solving->puzzle.grade, solving->index + GRADES);
    } else if (action.kind == ACTION_STUDY_SHOW) {
        if (solving->phase < PUZZLE_SOLVED && !solving->spoilt)
            spoil(study);
        solving->spoilt = true; /* nor does solving it a second time count */
        solving->ply = 0;
        ask(study);
        solving->phase = PUZZLE_SHOWING;
        replay_start(&study->replay, &study->board, &solving->puzzle.solution, REPLAY_LOOK_MS, now);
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
    const Solving *solving = &study->solving;
    if (solving->phase != PUZZLE_ASKING)
        return BY_PHASE[solving->phase];
    if (solving->ply > 0)
        return BY_PHASE[PUZZLE_REPLYING];
    return study->near == CHECKERS_RED ? TRANSLATABLE("Red to move. Find the winning move.")
                                       : TRANSLATABLE("White to move. Find the winning move.");
}

const char *puzzle_set_name(int set)
{
    static const char *const NAMES[] = {[CHECKERS_GRADE_TWO_FOR_ONE] = TRANSLATABLE("Two for one"),
                                        [CHECKERS_GRADE_LONGER_SHOT] = TRANSLATABLE("Longer shots"),
                                        [CHECKERS_GRADE_ENDING] = TRANSLATABLE("Endings"),
                                        [PUZZLES_OF_THE_DAY] = TRANSLATABLE("Puzzle of the day"),
                                        [PUZZLES_OF_THE_CLUB] = TRANSLATABLE("Club problems")};
    return NAMES[set];
}

static void describe(const View *view, const Study *study, Sheet *sheet)
{
    const Solving *solving = &study->solving;
    bool solved = solving->phase >= PUZZLE_SOLVED;
    sheet->title = tr(view, puzzle_set_name(solving->set));
    sheet->subtitle = phrase_with_number(tr(view, "Solved in a row: {}"), study->streak);
    sheet->text = phrase_with("{}", tr(view, words_for(study)));
    sheet->urgent = solved;
    sheet->buttons[0] =
        (Button){"home", tr(view, "Home"), ICON_HOME, .action = {ACTION_GO_HOME, 0}};
    sheet->buttons[1] =
        (Button){"show", tr(view, "Show me"), ICON_PLAY,
                 .action = {solving->puzzle.solution.length ? ACTION_STUDY_SHOW : ACTION_NONE, 0}};
    sheet->buttons[2] = (Button){"next",
                                 tr(view, "Next"),
                                 ICON_NEXT,
                                 {ACTION_STUDY_GO, 0},
                                 .look = solved ? BUTTON_PRIMARY : BUTTON_PLAIN};
}

void puzzle_begin(Study *study, int set, int today)
{
    static const StudyKind KIND = {"puzzle", false, act, moved, replayed, hear, describe};
    int any = checkers_random_below(&study->dealer->random, checkers_puzzle_count() / GRADES);
    study->kind = &KIND;
    set_puzzle(study, set,
               set == PUZZLES_OF_THE_DAY    ? max_int(today, 0)
               : set == PUZZLES_OF_THE_CLUB ? 0
                                            : any * GRADES + set - 1);
}
