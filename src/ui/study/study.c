#include "ui/study/study.h"

#include "ui/board/draw.h"
#include "ui/board/touch.h"
#include "ui/screens/game/words.h"

#include <stdlib.h>

void study_end(Study *study)
{
    free(study->review.moves);
    *study = (Study){.dealer = study->dealer, .club = study->club, .streak = study->streak};
}

void study_set_board(Study *study, const CheckersPosition *position, bool locked)
{
    study->board.motion = (Motion){0};
    study->cues = (Cues){0};
    board_set_position(&study->board, position, locked ? BOARD_LOCKED : BOARD_OPEN, 0);
    study->replay = (Replay){0};
    study->last_move = (CheckersMove){0};
    study->refusal = CHECKERS_ALLOWED;
}

void study_play(Study *study, const CheckersMove *move)
{
    CheckersPosition after = checkers_after(&study->board.entry.position, move);
    study->last_move = *move;
    board_lock(&study->board, &after);
}

Reply study_touch(Study *study, const Stage *stage, const Gesture *gesture)
{
    SheetLayout layout = sheet_layout(stage, study->near, study->kind->has_graph);
    Gesture seen = gesture_in_seat(gesture, stage_seat(stage, study->seat));
    if (study->kind->has_graph) {
        if ((seen.kind != GESTURE_TAP && seen.kind != GESTURE_DRAG) ||
            !rect_contains(layout.graph, seen.landing) || !rect_contains(layout.graph, seen.at))
            return REPLY_IGNORED;
        review_seek(study,
                    (seen.at.x - layout.graph.x) * (study->review.count + 1) / layout.graph.width);
        return REPLY_ACTED;
    }
    Touch touch = board_touch(&study->board, &layout.board, &seen);
    if (touch.kind != TOUCH_NOTHING)
        study->refusal = touch.refusal;
    if (touch.kind == TOUCH_HOPPED || touch.kind == TOUCH_MOVED)
        cues_follow(&study->cues, &study->board.motion);
    CheckersMove move = study->board.entry.move;
    if (touch.kind == TOUCH_MOVED)
        study->kind->moved(study, &move, seen.time);
    return touch.reply;
}

void study_hear(Study *study, const Answer *answer, Millis now)
{
    if (!answer->id || answer->id != study->question.id)
        return;
    study->question = (Question){0};
    study->kind->hear(study, answer, now);
}

void study_tick(Study *study, Millis now)
{
    int played = study->replay.played;
    bool ended = replay_tick(&study->replay, &study->board, now);
    if (study->replay.played > played) {
        study->last_move = *replay_last_move(&study->replay);
        cues_follow(&study->cues, &study->board.motion);
    }
    if (ended)
        study->kind->replayed(study, now);
}

Effects study_effects(const Study *study)
{
    return (Effects){.question = study->question,
                     .needs_master = study->kind->hear != NULL,
                     .wake_at =
                         earlier_of(replay_due_at(&study->replay), cues_next_at(&study->cues))};
}

void study_draw(const View *any_view, const Study *study)
{
    View view = view_from_seat(any_view, study->seat);
    SheetLayout layout = sheet_layout(view.stage, study->near, study->kind->has_graph);
    Sheet sheet = {0};
    study->kind->describe(&view, study, &sheet);
    BoardExtras extras = {.trail = route_of_move(&study->last_move),
                          .suggested = route_of_move(&sheet.suggested),
                          .numbered = has_aid(view.choices, AID_NUMBERS)};
    if (study->board.access == BOARD_OPEN)
        extras.ringed = study->board.shown.capturers;
    if (study->refusal != CHECKERS_ALLOWED) {
        Phrase asked = sheet.text;
        sheet.text = study->board.shows_captures && study->board.shown.hops.length < 2
                         ? words_compulsion(view.language, study->refusal)
                         : phrase_with("{}", words_refusal(view.language, study->refusal));
        phrase_append(&sheet.text, "\n");
        phrase_append(&sheet.text, asked.text);
        sheet.urgent = true;
    }
    sheet_draw(&view, &layout, &sheet);
    if (study->kind->has_graph)
        review_draw_graph(&view, layout.legend, layout.graph, &study->review);
    board_draw(&view, &layout.board, &study->board, &extras);
    view.frame->board.playable = study->board.access == BOARD_OPEN;
    view.frame->board.busy |= study->question.id || study->replay.running;
    view.frame->screen = study->kind->screen;
}
