#include "ui/study/study.h"

#include "ui/board/draw.h"
#include "ui/board/touch.h"
#include "ui/words/words.h"

void study_set_board(Study *study, const DraughtsPosition *position, BoardAccess access, Millis now)
{
    study->board = (Board){0};
    board_set_position(&study->board, position, access, now);
    study->replay = (Replay){0};
    study->last_move = (DraughtsMove){0};
    study->refusal = DRAUGHTS_ALLOWED;
}

void study_play(Study *study, const DraughtsMove *move)
{
    DraughtsPosition after = draughts_after(&study->board.entry.position, move);
    study->last_move = *move;
    board_lock(&study->board, &after);
}

SheetLayout study_layout(const Study *study, const Stage *stage)
{
    return sheet_layout(stage, study->near, study->kind->has_graph);
}

Reply study_touch(void *state, const Stage *stage, const Frame *frame, const Gesture *gesture)
{
    (void)frame;
    Study *study = state;
    SheetLayout layout = study_layout(study, stage);
    Gesture seen = gesture_in_seat(gesture, stage_seat(stage, study->seat));
    Touch touch = board_touch(&study->board, &layout.board, &seen);
    if (touch.kind != TOUCH_NOTHING)
        study->refusal = touch.refusal;
    DraughtsMove move = study->board.entry.move;
    if (touch.kind == TOUCH_MOVED)
        study->kind->moved(study, &move, seen.time);
    return touch.reply;
}

void study_hear(void *state, const Answer *answer, Millis now)
{
    Study *study = state;
    if (answer->id != study->question.id)
        return;
    study->question = (Question){0};
    study->kind->answered(study, answer, now);
}

void study_tick(void *state, Millis now)
{
    Study *study = state;
    int played = study->replay.played;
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
        .stake = STAKE_GAME, /* a puzzle takes as much thought as a move */
        .seat = study->seat,
        .question = &study->question,
        .needs_master = study->kind->answered != NULL,
        .wake_at = earlier_of(replay_due_at(&study->replay), cues_next_at(&study->board.cues))};
}

Board *study_board(void *state)
{
    return &((Study *)state)->board;
}

void study_draw(const View *any_view, const void *state)
{
    const Study *study = state;
    const Board *board = &study->board;
    View view = view_from_seat(any_view, study->seat);
    SheetLayout layout = study_layout(study, view.stage);
    Sheet sheet = {0};
    study->kind->describe(&view, study, &sheet);
    BoardExtras extras = {.trail = route_of_move(board->entry.position.variant, &study->last_move),
                          .suggested =
                              route_of_move(board->entry.position.variant, &sheet.suggested),
                          .ringed = board->access == BOARD_OPEN ? board->shown.capturers : 0,
                          .numbered = has_aid(view.choices, AID_NUMBERS)};
    if (study->refusal != DRAUGHTS_ALLOWED) {
        Phrase asked = sheet.text;
        sheet.text = board->shows_captures && board->shown.hops.length < 2
                         ? words_compulsion(view.language, study->refusal, board->shown.compulsion)
                         : words_refusal(view.language, study->refusal, board->shown.compulsion);
        phrase_append(&sheet.text, "\n");
        phrase_append(&sheet.text, asked.text);
        sheet.urgent = true;
    }
    sheet_draw(&view, &layout, &sheet);
    board_draw(&view, &layout.board, board, &extras);
    view.frame->board.playable = board->access == BOARD_OPEN;
    view.frame->board.busy |= study->question.id || study->replay.running;
    view.frame->screen = study->kind->name;
}
