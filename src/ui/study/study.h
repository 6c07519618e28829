/* A board with words beside it: what lessons, puzzles and reviews have in common. */
#ifndef UI_STUDY_STUDY_H
#define UI_STUDY_STUDY_H

#include "ui/board/replay.h"
#include "ui/context/screen.h"
#include "ui/study/sheet.h"

typedef struct Study Study;

/* What differs between them. Those that a screen has no use for are NULL. */
typedef struct {
    const char *name;
    bool has_graph; /* and with it a second row of buttons */
    void (*moved)(Study *study, const DraughtsMove *move, Millis now);
    void (*replayed)(Study *study, Millis now);
    void (*answered)(Study *study, const Answer *answer, Millis now);
    void (*describe)(const View *view, const Study *study, Sheet *sheet);
} StudyKind;

/* The first member of such a screen's state. */
struct Study {
    const StudyKind *kind;
    Context *context;
    SeatId seat;
    CheckersSide near;
    Board board;
    DraughtsMove last_move; /* none if its length is 0 */
    DraughtsRefusal refusal;
    Replay replay;
    Question question;
};

void study_set_board(Study *study, const DraughtsPosition *position, BoardAccess access,
                     Millis now);
void study_play(Study *study, const DraughtsMove *move);
SheetLayout study_layout(const Study *study, const Stage *stage);

/* For the screen's table. */
Reply study_touch(void *state, const Stage *stage, const Frame *frame, const Gesture *gesture);
void study_hear(void *state, const Answer *answer, Millis now);
void study_tick(void *state, Millis now);
void study_status(const void *state, ScreenStatus *status);
Board *study_board(void *state);
void study_draw(const View *view, const void *state);

#endif
