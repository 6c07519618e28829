#include "ui/coaching/preview.h"

static void begin_part(Preview *preview, const PreviewPart *part, Millis now)
{
    preview->caption = part->caption;
    preview->board = (Board){0};
    board_lock(&preview->board, &preview->start);
    replay_start(&preview->replay, &preview->board, &part->line, REPLAY_LOOK_MS, now);
}

void preview_start(Preview *preview, const DraughtsPosition *start, const PreviewPart *first,
                   const PreviewPart *second, Millis now)
{
    preview->start = *start;
    preview->next = second ? *second : (PreviewPart){0};
    begin_part(preview, first, now);
}

void preview_tick(Preview *preview, Cues *cues, Millis now)
{
    int played = preview->replay.played;
    bool ended = replay_tick(&preview->replay, &preview->board, now);
    if (preview->replay.played > played)
        cues_follow(cues, &preview->board.motion);
    if (ended && preview->next.line.length) {
        begin_part(preview, &preview->next, now);
        preview->next.line.length = 0;
    }
}

bool preview_intercepts(Preview *preview, const Gesture *gesture)
{
    bool was_running = preview_is_running(preview);
    if (gesture->kind == GESTURE_TAP || gesture->kind == GESTURE_DRAG)
        preview_stop(preview);
    return was_running;
}

void preview_draw(const View *view, const BoardPlace *place, const Preview *preview,
                  const Board *board, BoardExtras extras)
{
    if (!preview_is_running(preview)) {
        board_draw(view, place, board, &extras);
        return;
    }
    board_draw(
        view, place, &preview->board,
        &(BoardExtras){.trail = route_of_move(place->variant, replay_last_move(&preview->replay)),
                       .two_seats = extras.two_seats,
                       .numbered = extras.numbered});
    view->frame->board.busy = true;
}
