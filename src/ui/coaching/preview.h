/* One or two lines from a position, played out on a board that stands in for the real one. */
#ifndef UI_COACHING_PREVIEW_H
#define UI_COACHING_PREVIEW_H

#include "ui/board/draw.h"
#include "ui/board/replay.h"

typedef struct {
    DraughtsLine line;
    const char *caption; /* in English */
} PreviewPart;

/* A zeroed one is not running. */
typedef struct {
    DraughtsPosition start;
    const char *caption; /* of the part under way */
    PreviewPart next;    /* none if its line is empty */
    Replay replay;
    Board board;
} Preview;

/* `second` may be NULL. */
void preview_start(Preview *preview, const DraughtsPosition *start, const PreviewPart *first,
                   const PreviewPart *second, Millis now);

/* The sounds of its moves go to `cues`. */
void preview_tick(Preview *preview, Cues *cues, Millis now);

/* While it runs, a touch only stops it. True if the caller should ignore the gesture. */
bool preview_intercepts(Preview *preview, const Gesture *gesture);

/* Draws `board`, or the preview's own while that runs. */
void preview_draw(const View *view, const BoardPlace *place, const Preview *preview,
                  const Board *board, BoardExtras extras);

static inline bool preview_is_running(const Preview *preview)
{
    return preview->replay.running;
}

static inline void preview_stop(Preview *preview)
{
    preview->replay.running = false;
}

#endif
