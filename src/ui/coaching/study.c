#include "ui/coaching/study.h"

#include "ui/board/touch.h"
#include "ui/widgets/feedback.h"
#include "ui/words/words.h"

enum { JUDGING_MS = 250, SIGN_SHOWN_MS = 1200 };

void study_set_board(Study *study, const DraughtsPosition *position, BoardAccess access, Millis now)
{
    study->board = (Board){0};
    board_set_position(&study->board, position, access, now);
    study->replay = (Replay){0};
    study->last_move = (DraughtsMove){0};
    study->refusal = DRAUGHTS_ALLOWED;
    study->hint = (Hint){0};
    study->judged.square = 0;
}

void study_play(Study *study, const DraughtsMove *move)
{
    DraughtsPosition after = draughts_after(&study->board.entry.position, move);
    study->last_move = *move;
    study->hint = (Hint){0};
    board_lock(&study->board, &after);
}

void study_ask_about_attempt(Study *study, const CheckersRequest *before, DraughtsAim aim)
{
    study->question = requests_question(&study->context->requests, QUESTION_ATTEMPT, *before);
    study->question.request.limits.milliseconds = JUDGING_MS;
    study->question.played = study->last_move;
    study->question.aim = aim;
}

void study_judge(Study *study, bool is_right, Millis now)
{
    study->judged.square = draughts_move_to(&study->last_move);
    study->judged.is_right = is_right;
    study->judged.at = later_of(now, motion_glides_end(&study->board.motion));
    cues_add(&study->board.cues, is_right ? SOUND_RIGHT : SOUND_WRONG, study->judged.at);
}

SheetLayout study_layout(const Study *study, const Stage *stage)
{
    Stage own = *stage;
    own.variant = study->board.entry.position.variant;
    return sheet_layout(&own, study->near);
}

InputResult study_touch(void *state, const Stage *stage, const Frame *frame, const Gesture *gesture)
{
    Study *study = state;
    if (preview_takes(&study->hint.preview, gesture))
        return INPUT_IGNORED;
    Gesture seen = gesture_in_seat(gesture, stage_seat(stage, study->seat));
    Touch touch = board_touch(&study->board, &frame->board.place, &seen);
    if (touch.kind != TOUCH_NOTHING)
        study->refusal = touch.refusal;
    DraughtsMove move = study->board.entry.move;
    if (touch.kind == TOUCH_MOVED)
        study->kind->moved(study, &move, seen.time);
    return touch.result;
}

void study_hear(void *state, const Answer *answer, Millis now)
{
    Study *study = state;
    hint_hear(&study->hint, answer);
    if (answer->id != study->question.id)
        return;
    study->question = (Question){0};
    study->kind->answered(study, answer, now);
}

void study_tick(void *state, Millis now)
{
    Study *study = state;
    int played = study->replay.played;
    preview_tick(&study->hint.preview, &study->board.cues, now);
    bool ended = replay_tick(&study->replay, &study->board, now);
    if (study->replay.played > played) {
        study->last_move = *replay_last_move(&study->replay);
        cues_follow(&study->board.cues, &study->board.motion);
    }
    if (ended)
        study->kind->replayed(study, now);
}

void study_status(const void *state, ScreenStatus *status)
{
    const Study *study = state;
    *status = (ScreenStatus){
        .activity = ACTIVITY_GAME, /* a puzzle takes as much thought as a move */
        .seat = study->seat,
        .question = study->question.id ? &study->question : &study->hint.question,
        .needs_master = study->kind->answered != NULL,
        .wake_at = earlier_of(replay_due_at(&study->replay), cues_next_at(&study->board.cues))};
    status->wake_at = earlier_of(status->wake_at, replay_due_at(&study->hint.preview.replay));
}

Board *study_board(void *state)
{
    return &((Study *)state)->board;
}

Phrase study_refusal(const Study *study, const Language *language)
{
    const Board *board = &study->board;
    return board->shows_captures && board->shown.hops.length < 2
               ? words_compulsion(language, study->refusal, board->shown.compulsion)
               : words_refusal(language, study->refusal, board->shown.compulsion);
}

void study_draw_board(const View *view, const BoardPlace *place, const Study *study,
                      BoardExtras extras)
{
    const Board *board = &study->board;
    extras.trail = route_of_move(place->variant, &study->last_move);
    extras.ringed = board->access == BOARD_OPEN ? board->shown.capturers : 0;
    extras.numbered = has_aid(view->choices, AID_NUMBERS);
    if (!draughts_entry_has_hopped(&board->entry))
        hint_mark(&study->hint, &extras);
    preview_draw(view, place, &study->hint.preview, board, extras);
    Millis sign_ends = study->judged.at + SIGN_SHOWN_MS;
    if (study->judged.square && view->now < sign_ends &&
        !preview_is_running(&study->hint.preview)) {
        draw_verdict(view, board_square_centre(place, study->judged.square), place->square * 3 / 5,
                     study->judged.is_right, study->judged.at);
        view_changes_at(view, sign_ends);
    }
    view->frame->board.playable = board->access == BOARD_OPEN;
    view->frame->board.busy |=
        study->question.id || study->hint.question.id || study->replay.running;
    view->frame->screen = study->kind->name;
}

void study_draw(const View *any_view, const void *state)
{
    const Study *study = state;
    View view = view_from_seat(any_view, study->seat);
    SheetLayout layout = study_layout(study, view.stage);
    Sheet sheet = {0};
    study->kind->describe(&view, study, &sheet);
    if (study->refusal != DRAUGHTS_ALLOWED) {
        Phrase asked = sheet.text;
        sheet.text = study_refusal(study, view.language);
        phrase_append(&sheet.text, "\n");
        phrase_append(&sheet.text, asked.text);
        sheet.urgent = true;
    }
    sheet_draw(&view, &layout, &sheet);
    study_draw_board(
        &view, &layout.board, study,
        (BoardExtras){.suggested = route_of_move(layout.board.variant, &sheet.suggested)});
}
