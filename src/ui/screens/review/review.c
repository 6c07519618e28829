/* Going over a finished game. */
#include "draughts/notation.h"
#include "ui/screens/review/graph.h"
#include "ui/words/reasons.h"

#include <stdlib.h>

/* Each move takes two searches, which share the time for the whole game. */
enum { MOST_PLIES = 300, WHOLE_GAME_MS = 3000, LEAST_MS = 8, MOST_MS = 60, STEP_HOP_MS = 260 };

enum { ACTION_SEEK = ACTION_OWN, ACTION_SHOW_BETTER, ACTION_TRY_AGAIN };

static const DraughtsPosition *position_at(const Review *review, int index)
{
    return draughts_game_position_at(review->game, review->first + index);
}

static const DraughtsMove *move_at(const Review *review, int index)
{
    return draughts_game_move_at(review->game, review->first + index);
}

static void seek(Study *study, int shown)
{
    Review *review = (Review *)study;
    review->shown = shown;
    study_set_board(study, position_at(review, shown), BOARD_LOCKED, 0);
    if (move_at(review, shown - 1))
        study->last_move = *move_at(review, shown - 1);
}

static void ask_next(Study *study)
{
    const Review *review = (const Review *)study;
    int index = review->count - 1 - review->reviewed;
    int share = WHOLE_GAME_MS / (2 * review->count);
    study->question = context_question(study->context, QUESTION_REVIEW,
                                       draughts_request_at(review->game, review->first + index));
    study->question.request.limits.milliseconds = max_int(min_int(share, MOST_MS), LEAST_MS);
    study->question.played = *move_at(review, index);
}

static void answered(Study *study, const Answer *answer, Millis now)
{
    (void)now;
    Review *review = (Review *)study;
    int index = review->count - ++review->reviewed;
    review->moves[index] = answer->review;
    if (index > 0) {
        ask_next(study);
        return;
    }
    review->turning_count = draughts_moves_to_show(review->moves, review->count,
                                                   (unsigned)review->sides, review->turning_points);
    if (review->turning_count && review->shown == review->count)
        seek(study, review->turning_points[0]);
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
    seek(study, ((Review *)study)->shown);
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    Review *review = state;
    Study *study = &review->study;
    seek(study, review->shown);
    if (action.kind == ACTION_TRY_AGAIN) {
        context_rewind_game(study->context, review->first + review->shown);
    } else if (action.kind == ACTION_SHOW_BETTER) {
        Line better = review->moves[review->shown].best.line;
        replay_start(&study->replay, &study->board, &better, REPLAY_LOOK_MS, now);
    } else if (action.kind == ACTION_SEEK && action.value == review->shown + 1) {
        study->last_move = *move_at(review, review->shown++);
        board_show_move(&study->board, &study->last_move, STEP_HOP_MS, now);
        cues_follow(&study->board.cues, &study->board.motion);
    } else if (action.kind == ACTION_SEEK) {
        seek(study, action.value);
    }
}

static Phrase words_for(const View *view, const Study *study)
{
    const Review *review = (const Review *)study;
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
        const DraughtsAdvice *best = &review->moves[review->shown].best;
        /* To call it sound would read as praise for the move that was played. */
        phrase_append(&words, best->reason == DRAUGHTS_IS_SOUND
                                  ? tr(view, "The marked move was better.")
                                  : words_marked_move(view->language, best->reason).text);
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
    return (Action){possible ? ACTION_SEEK : ACTION_NONE, shown};
}

static void describe(const View *view, const Study *study, Sheet *sheet)
{
    const Review *review = (const Review *)study;
    int shown = review->shown;
    bool turns = is_at_turning_point(review);
    bool has_best = shown < review->count && review->moves[shown].best.line.length;
    bool is_stored = review->game != study->context->game.game;
    bool can_retry = !is_stored && shown < review->count &&
                     review->sides & 1 << position_at(review, shown)->turn;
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
    *button++ = (Button){"cancel", tr(view, "Done"), ICON_TICK,
                         .action = is_stored ? open_screen(SCREEN_ANALYSIS, FROM_NOTEBOOK)
                                             : open_screen(SCREEN_GAME, 0),
                         .role = ROLE_CANCEL};
    *button++ = (Button){"show", tr(view, "Show me"), ICON_PLAY,
                         .action = {has_best ? ACTION_SHOW_BETTER : ACTION_NONE, 0}};
    *button = (Button){"try-again",
                       tr(view, "Try again"),
                       ICON_AGAIN,
                       {can_retry ? ACTION_TRY_AGAIN : ACTION_NONE, 0},
                       .look = turns ? BUTTON_PRIMARY : BUTTON_PLAIN};
}

static bool open_review(void *state, Context *context, Opening opening, Millis now)
{
    (void)now;
    static const StudyKind KIND = {"review", true, NULL, replayed, answered, describe};
    Review *review = state;
    bool is_stored = opening.value == FROM_NOTEBOOK;
    const DraughtsGame *game = is_stored ? context->notebook.played : context->game.game;
    Pairing pairing = is_stored ? context->notebook.pairing : context->game.pairing;
    pairing.seat = is_stored ? opening.seat : pairing.seat;
    int plies = draughts_game_plies(game);
    int count = min_int(plies, MOST_PLIES);
    *review = (Review){{.kind = &KIND,
                        .context = context,
                        .seat = opening.seat,
                        .near = pairing_side_at(pairing, opening.seat)},
                       .game = game,
                       .moves = count ? calloc((size_t)count, sizeof *review->moves) : NULL,
                       .first = plies - count,
                       .count = count,
                       .sides = pairing.computer ? 1 << pairing.near
                                                 : 1 << CHECKERS_RED | 1 << CHECKERS_WHITE};
    if (!review->moves)
        return false;
    seek(&review->study, count);
    ask_next(&review->study);
    return true;
}

static void close_review(void *state, Millis now)
{
    (void)now;
    free(((Review *)state)->moves);
}

static Reply touch(void *state, const Stage *stage, const Frame *frame, const Gesture *gesture)
{
    (void)frame;
    Review *review = state;
    Rect graph = study_layout(&review->study, stage).graph;
    Gesture seen = gesture_in_seat(gesture, stage_seat(stage, review->study.seat));
    if ((seen.kind != GESTURE_TAP && seen.kind != GESTURE_DRAG) ||
        !rect_contains(graph, seen.landing) || !rect_contains(graph, seen.at))
        return REPLY_IGNORED;
    seek(&review->study, (seen.at.x - graph.x) * (review->count + 1) / graph.width);
    return REPLY_ACTED;
}

static void draw(const View *view, const void *state)
{
    const Review *review = state;
    View own = view_from_seat(view, review->study.seat);
    SheetLayout layout = study_layout(&review->study, view->stage);
    review_draw_graph(&own, layout.legend, layout.graph, review);
    study_draw(view, state);
}

const Screen REVIEW_SCREEN = {.state_size = sizeof(Review),
                              .open = open_review,
                              .close = close_review,
                              .act = act,
                              .touch = touch,
                              .hear = study_hear,
                              .tick = study_tick,
                              .status = study_status,
                              .board = study_board,
                              .draw = draw};
