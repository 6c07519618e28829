/* Going over a finished game. */
#include "ui/screens/review/review.h"

#include "ui/state/visit_puzzles.h"

#include <stdlib.h>

/* Each move takes two searches, which share the time for the whole game. */
enum { WHOLE_GAME_MS = 3000, MIN_MS = 8, MAX_MS = 60, STEP_HOP_MS = 260 };

static void seek(Review *review, int shown)
{
    Exercise *exercise = &review->exercise;
    if (review->retry.phase != RETRY_OFF)
        exercise->question = (Question){0};
    review->retry.phase = RETRY_OFF;
    review->shown = shown;
    exercise_set_board(exercise, findings_position(&review->findings, shown), BOARD_LOCKED, 0);
}

static void ask_next(Review *review)
{
    const Findings *findings = &review->findings;
    Question *question = &review->exercise.question;
    int index = findings->count - 1 - findings->reviewed;
    int share = WHOLE_GAME_MS / (2 * findings->count);
    *question = requests_question(&review->exercise.context->requests, QUESTION_REVIEW,
                                  checkers_request_at(findings->game, findings->first + index));
    question->request.limits.milliseconds = max_int(min_int(share, MAX_MS), MIN_MS);
    question->played = *findings_move(findings, index);
}

static void keep_mistakes(const Review *review)
{
    const Findings *findings = &review->findings;
    for (int i = 0; i < findings->turning_count; i++)
        if (findings->moves[findings->turning_points[i]].thrown_away)
            visit_keep_mistake(&review->exercise.context->visit,
                               findings_position(findings, findings->turning_points[i]));
}

/* Takes over what was worked out during the game, and asks for the rest. */
static void go_on(Review *review)
{
    Findings *findings = &review->findings;
    const Forethought *ahead = &review->exercise.context->forethought;
    while (!findings_are_complete(findings)) {
        int ply = findings->first + findings->count - 1 - findings->reviewed;
        const DraughtsMoveReview *known = forethought_review(ahead, findings->game, ply);
        if (!known) {
            ask_next(review);
            return;
        }
        findings_add(findings, known);
    }
    if (review->is_own)
        keep_mistakes(review);
    if (findings->key_move_count && review->shown == findings->count)
        seek(review,
             findings->turning_count ? findings->turning_points[0] : findings->key_moves[0]);
}

static void answered(Exercise *exercise, const Answer *answer, Millis now)
{
    Review *review = (Review *)exercise;
    if (review->retry.phase != RETRY_OFF) {
        retry_answered(&review->retry, exercise, &answer->attempt, now);
        return;
    }
    findings_add(&review->findings, &answer->review);
    go_on(review);
}

static void moved(Exercise *exercise, const DraughtsMove *move, Millis now)
{
    (void)now;
    retry_moved(&((Review *)exercise)->retry, exercise, move);
}

static void replayed(Exercise *exercise, Millis now)
{
    retry_replayed(&((Review *)exercise)->retry, exercise, now);
}

/* Plays the game's own moves. If a mistake went unpunished, it then shows the punishment. */
static void show_played(Review *review, Millis now)
{
    const Findings *findings = &review->findings;
    const DraughtsMoveReview *move = &findings->moves[review->shown];
    CheckersRequest request = checkers_request_at(findings->game, findings->first + review->shown);
    PreviewPart played = {.caption = TRANSLATABLE("This is what happened.")};
    PreviewPart sequel = {move->sequel, TRANSLATABLE("And this is what could have happened.")};
    DraughtsLine *line = &played.line;
    for (; line->length < min_int(findings->count - review->shown, CHECKERS_LONGEST_LINE);
         line->length++)
        line->moves[line->length] = *findings_move(findings, review->shown + line->length);
    bool went_unpunished = draughts_line_cost(&request, line) != move->cost && move->cost &&
                           findings_note(findings, review->shown) >= NOTE_SLIP;
    preview_start(&review->exercise.hint.preview, &request.position, &played,
                  went_unpunished ? &sequel : NULL, now);
}

static void show_better(Review *review, Millis now)
{
    advice_preview(&review->exercise.hint.preview,
                   findings_position(&review->findings, review->shown),
                   &review->findings.moves[review->shown].best, false, now);
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    Review *review = state;
    Exercise *exercise = &review->exercise;
    seek(review, review->shown);
    if (action.kind == ACTION_TRY_AGAIN) {
        retry_begin(&review->retry, exercise, &review->findings, review->shown, now);
    } else if (action.kind == ACTION_SHOW_PLAYED) {
        show_played(review, now);
    } else if (action.kind == ACTION_SHOW_BETTER) {
        show_better(review, now);
    } else if (action.kind == ACTION_SEEK && action.value == review->shown + 1) {
        board_show_move(&exercise->board, findings_move(&review->findings, review->shown++),
                        STEP_HOP_MS, now);
        cues_follow(&exercise->board.cues, &exercise->board.motion);
    } else if (action.kind == ACTION_SEEK) {
        seek(review, action.value);
    }
}

static bool open_review(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)now;
    static const ExerciseKind KIND = {"review", moved, replayed, answered, NULL};
    Review *review = state;
    bool is_stored = opening.value == FROM_NOTEBOOK;
    const DraughtsGame *game =
        is_stored ? context->visit.notebook.played : visit_game(&context->visit);
    Pairing pairing = is_stored ? context->visit.notebook.pairing : context->visit.game.pairing;
    pairing.seat = is_stored ? opening.seat : pairing.seat;
    int plies = draughts_game_plies(game);
    int count = min_int(plies, MAX_REVIEWED_PLIES);
    *review = (Review){{.kind = &KIND,
                        .context = context,
                        .seat = opening.seat,
                        .near = pairing_side_at(pairing, opening.seat)},
                       {.game = game,
                        .moves = count ? calloc((size_t)count, sizeof(DraughtsMoveReview)) : NULL,
                        .first = plies - count,
                        .count = count,
                        .sides = pairing.computer ? 1U << pairing.near
                                                  : 1U << CHECKERS_RED | 1U << CHECKERS_WHITE},
                       .leave = is_stored ? open_screen(SCREEN_STUDY, FROM_NOTEBOOK)
                                          : open_screen(SCREEN_GAME, 0),
                       .is_own = !is_stored && pairing.computer};
    if (!review->findings.moves)
        return false;
    seek(review, count);
    go_on(review);
    return true;
}

static void close_review(void *state, Millis now)
{
    (void)now;
    free(((Review *)state)->findings.moves);
}

/* The place in the game that a gesture on the graph or the move list asks for, or -1. */
static int place_touched(const Review *review, const Stage *stage, const Scene *scene,
                         const Gesture *gesture)
{
    if ((gesture->kind == GESTURE_TAP || gesture->kind == GESTURE_DRAG) &&
        review_graph_place_at(stage, scene, &review->findings, gesture->landing) >= 0)
        return review_graph_place_at(stage, scene, &review->findings, gesture->at);
    MoveListSource source = {.review = review};
    MoveList moves = review_move_list(&source);
    return gesture->kind == GESTURE_TAP ? move_list_index_at(stage, scene, &moves, gesture->landing)
                                        : -1;
}

static InputResult touch(void *state, const Stage *stage, const Frame *frame,
                         const Gesture *gesture)
{
    Review *review = state;
    int place = place_touched(review, stage, &frame->scene, gesture);
    if (place < 0)
        return exercise_touch(state, stage, frame, gesture);
    seek(review, place);
    return INPUT_ACTED;
}

const Screen REVIEW_SCREEN = {.state_size = sizeof(Review),
                              .is_timed = true,
                              .open = open_review,
                              .close = close_review,
                              .act = act,
                              .touch = touch,
                              .on_answer = exercise_hear,
                              .tick = exercise_tick,
                              .status = exercise_status,
                              .board = exercise_board,
                              .draw = review_draw};
