#include "ui/study/study.h"

#include "ui/board/draw.h"
#include "ui/game/words.h"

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
    board_set_position(&study->board, position, locked);
    study->replay = (Replay){0};
    study->last_move = (CheckersMove){0};
    study->refusal = CHECKERS_ALLOWED;
}

void study_play(Study *study, const CheckersMove *move)
{
    CheckersPosition after = checkers_after(&study->board.entry.position, move);
    study->last_move = *move;
    board_set_position(&study->board, &after, true);
}

bool study_touch(Study *study, const Stage *stage, const Event *event)
{
    SheetLayout layout = sheet_layout(stage, study->near, study->kind->has_graph);
    Event seen = *event;
    seen.at = seat_point_from_window(stage_seat(stage, study->seat), event->at);
    if (study->kind->has_graph) {
        bool seeks = event->kind == EVENT_FINGER_DOWN && rect_contains(layout.graph, seen.at);
        if (seeks)
            review_seek(study, (seen.at.x - layout.graph.x) * (study->review.count + 1) /
                                   layout.graph.width);
        return seeks;
    }
    Touch touch = board_touch(&study->board, &layout.board, &seen);
    if (touch.kind == TOUCH_NOTHING || study->board.locked)
        return false;
    study->refusal = touch.kind == TOUCH_REFUSED ? touch.refusal : CHECKERS_ALLOWED;
    if (touch.kind == TOUCH_HOPPED || touch.kind == TOUCH_MOVED)
        cues_follow(&study->cues, &study->board.motion);
    CheckersMove move = study->board.entry.move;
    if (touch.kind == TOUCH_MOVED)
        study->kind->moved(study, &move, event->time);
    return true;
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
    BoardExtras extras = {.last_move = study->last_move.length ? &study->last_move : NULL,
                          .suggested = sheet.suggested.length ? &sheet.suggested : NULL,
                          .numbered = has_aid(view.choices, AID_NUMBERS)};
    if (!study->board.locked)
        extras.ringed = checkers_entry_capturers(&study->board.entry);
    if (study->refusal != CHECKERS_ALLOWED) {
        Phrase asked = sheet.text;
        sheet.text = phrase_with("{}\n", words_refusal(view.language, study->refusal));
        phrase_append(&sheet.text, asked.text);
        sheet.urgent = true;
    }
    sheet_draw(&view, &layout, &sheet);
    if (study->kind->has_graph)
        review_draw_graph(&view, layout.legend, layout.graph, &study->review);
    board_draw(&view, &layout.board, &study->board, &extras);
    view.frame->board.playable = !study->board.locked;
    view.frame->board.busy |= study->question.id || study->replay.running;
    view.frame->screen = study->kind->screen;
}
