/* Going over a finished game. */
#include "checkers/notation.h"
#include "ui/screens/game/words.h"
#include "ui/study/study.h"

#include <stdlib.h>

/* Each move takes two searches, which share the time for the whole game. */
enum { MOST_PLIES = 300, WHOLE_GAME_MS = 3000, LEAST_MS = 8, MOST_MS = 60, STEP_HOP_MS = 260 };

static const CheckersPosition *position_at(const Review *review, int index)
{
    return checkers_game_position_at(review->game, review->first + index);
}

static const CheckersMove *move_at(const Review *review, int index)
{
    return checkers_game_move_at(review->game, review->first + index);
}

void review_seek(Study *study, int shown)
{
    Review *review = &study->review;
    review->shown = shown;
    study_set_board(study, position_at(review, shown), true);
    if (move_at(review, shown - 1))
        study->last_move = *move_at(review, shown - 1);
}

static void ask_next(Study *study)
{
    const Review *review = &study->review;
    int index = review->count - 1 - review->reviewed;
    int share = WHOLE_GAME_MS / (2 * review->count);
    study->question = dealer_question(study->dealer, QUESTION_REVIEW,
                                      checkers_request_at(review->game, review->first + index));
    study->question.request.limits.milliseconds = max_int(min_int(share, MOST_MS), LEAST_MS);
    study->question.played = *move_at(review, index);
}

static void hear(Study *study, const Answer *answer, Millis now)
{
    (void)now;
    Review *review = &study->review;
    int index = review->count - ++review->reviewed;
    review->moves[index] = answer->review;
    if (!(review->sides & 1 << position_at(review, index)->turn))
        review->moves[index].thrown_away = review->moves[index].swing = 0;
    if (index > 0) {
        ask_next(study);
        return;
    }
    review->turning_count =
        checkers_moves_to_show(review->moves, review->count, review->turning_points);
    if (review->turning_count && review->shown == review->count)
        review_seek(study, review->turning_points[0]);
}

static bool is_at_turning_point(const Review *review)
{
    for (int i = 0; i < review->turning_count; i++)
        if (review->turning_points[i] == review->shown)
            return true;
    return false;
}

static int next_turning_point(const Review *review)
{
    for (int i = 0; i < review->turning_count; i++)
        if (review->turning_points[i] > review->shown)
            return review->turning_points[i];
    return review->turning_points[0];
}

static void replayed(Study *study, Millis now)
{
    (void)now;
    review_seek(study, study->review.shown);
}

static void act(Study *study, Action action, Millis now)
{
    Review *review = &study->review;
    review_seek(study, review->shown);
    if (action.kind == ACTION_STUDY_SHOW) {
        replay_start(&study->replay, &study->board, &review->moves[review->shown].best.line,
                     REPLAY_LOOK_MS, now);
    } else if (action.kind == ACTION_STUDY_GO && action.value == review->shown + 1) {
        study->last_move = *move_at(review, review->shown++);
        board_show_move(&study->board, &study->last_move, STEP_HOP_MS, now);
        cues_follow(&study->cues, &study->board.motion);
    } else if (action.kind == ACTION_STUDY_GO) {
        review_seek(study, action.value);
    }
}

static Phrase words_for(const View *view, const Study *study)
{
    const Review *review = &study->review;
    if (study->replay.running)
        return phrase_with("{}", tr(view, "Watch how it could go."));
    if (review->reviewed < review->count)
        return phrase_with_number(tr(view, "Reviewing the game: {}%"),
                                  100 * review->reviewed / review->count);
    if (is_at_turning_point(review)) {
        static const char *const VERDICTS[2][2] = {
            {TRANSLATABLE("Red lost ground here."), TRANSLATABLE("Red went wrong here.")},
            {TRANSLATABLE("White lost ground here."), TRANSLATABLE("White went wrong here.")}};
        CheckersSide mover = position_at(review, review->shown)->turn;
        bool serious = review->moves[review->shown].thrown_away > 0;
        Phrase words = phrase_with("{}\n", tr(view, VERDICTS[mover][serious]));
        const CheckersAdvice *best = &review->moves[review->shown].best;
        /* To call it sound would read as praise for the move that was played. */
        phrase_append(&words, best->motive == CHECKERS_IS_SOUND
                                  ? tr(view, "The marked move was better.")
                                  : words_advice(view->language, best));
        return words;
    }
    if (!review->turning_count && review->shown == review->count)
        return phrase_with("{}", tr(view, "No serious mistake was found."));
    int lead = review->moves[max_int(review->shown - 1, 0)].lead;
    return phrase_with("{}", abs(lead) < CHECKERS_FULL_LEAD / 5 ? tr(view, "The game is even.")
                             : lead > 0                         ? tr(view, "Red is ahead.")
                                                                : tr(view, "White is ahead."));
}

static Action go_to(int shown, bool possible)
{
    return (Action){possible ? ACTION_STUDY_GO : ACTION_NONE, shown};
}

static void describe(const View *view, const Study *study, Sheet *sheet)
{
    const Review *review = &study->review;
    int shown = review->shown;
    bool turns = is_at_turning_point(review);
    bool has_best = shown < review->count && review->moves[shown].best.line.length;
    bool can_retry = shown < review->count && review->sides & 1 << position_at(review, shown)->turn;
    sheet->title = tr(view, "Review");
    sheet->subtitle = phrase_with_number(
        phrase_with_number(tr(view, "Move {} of {}"), review->first + shown).text,
        review->first + review->count);
    sheet->text = words_for(view, study);
    sheet->urgent = turns && !study->replay.running;
    if (sheet->urgent)
        sheet->suggested = review->moves[shown].best.line.moves[0];
    Button *button = sheet->buttons;
    *button++ = (Button){"previous", tr(view, "Back"), ICON_PREVIOUS,
                         .action = go_to(shown - 1, shown > 0)};
    *button++ =
        (Button){"turning-point", tr(view, "Turning point"), ICON_FLAG,
                 .action = go_to(next_turning_point(review), review->turning_count > turns)};
    *button++ = (Button){"next", tr(view, "Next"), ICON_NEXT,
                         .action = go_to(shown + 1, shown < review->count)};
    *button++ = (Button){"cancel", tr(view, "Done"), ICON_TICK, .action = {ACTION_END_REVIEW, 0}};
    *button++ = (Button){"show", tr(view, "Show me"), ICON_PLAY,
                         .action = {has_best ? ACTION_STUDY_SHOW : ACTION_NONE, 0}};
    *button = (Button){"try-again",
                       tr(view, "Try again"),
                       ICON_AGAIN,
                       {can_retry ? ACTION_TRY_AGAIN : ACTION_NONE, review->first + shown},
                       .look = turns ? BUTTON_PRIMARY : BUTTON_PLAIN};
}

bool review_begin(Study *study, const CheckersGame *game, CheckersSide near, int sides)
{
    static const StudyKind KIND = {"review", true, act, NULL, replayed, hear, describe};
    int plies = checkers_game_plies(game);
    int count = min_int(plies, MOST_PLIES);
    CheckersMoveReview *moves = count ? calloc((size_t)count, sizeof *moves) : NULL;
    if (!moves)
        return false;
    study->kind = &KIND;
    study->near = near;
    study->review = (Review){
        .game = game, .moves = moves, .first = plies - count, .count = count, .sides = sides};
    review_seek(study, count);
    ask_next(study);
    return true;
}
