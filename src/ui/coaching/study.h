/* A board with words beside it: what lessons, puzzles and reviews have in common. */
#ifndef UI_COACHING_STUDY_H
#define UI_COACHING_STUDY_H

#include "ui/coaching/hint.h"
#include "ui/coaching/sheet.h"
#include "ui/state/screen.h"

typedef struct Study Study;

/* What differs between them. Those that a screen has no use for are NULL. */
typedef struct {
    const char *name;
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
    Hint hint; /* it lapses when the board changes */
    struct {
        int square; /* 0 for none */
        bool is_right;
        Millis at;
    } judged;
};

void study_set_board(Study *study, const DraughtsPosition *position, BoardAccess access,
                     Millis now);
void study_play(Study *study, const DraughtsMove *move);

/* Asks Master about the move just played, from the position of `before`. */
void study_ask_about_attempt(Study *study, const CheckersRequest *before, DraughtsAim aim);

/* Marks the move just played as right or wrong, by a sign and a sound. */
void study_judge(Study *study, bool is_right, Millis now);

/* For a screen that lays itself out. Only `extras`' arrows count. */
Phrase study_refusal(const Study *study, const Language *language);
void study_draw_board(const View *view, const BoardPlace *place, const Study *study,
                      BoardExtras extras);

SheetLayout study_layout(const Study *study, const Stage *stage);

/* For the screen's table. */
InputResult study_touch(void *state, const Stage *stage, const Frame *frame,
                        const Gesture *gesture);
void study_hear(void *state, const Answer *answer, Millis now);
void study_tick(void *state, Millis now);
void study_status(const void *state, ScreenStatus *status);
Board *study_board(void *state);
void study_draw(const View *view, const void *state);

#endif
