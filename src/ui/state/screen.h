/* What a screen is to the shell: a table of functions over a state of its own. */
#ifndef UI_STATE_SCREEN_H
#define UI_STATE_SCREEN_H

#include "ui/board/board.h"
#include "ui/state/context.h"
#include "ui/widgets/view.h"

/* What going back to a fresh home screen would cost, which sets how long the table waits. */
typedef enum { STAKE_NOTHING, STAKE_MENU, STAKE_GAME } Stake;

typedef struct {
    Stake stake;                    /* STAKE_MENU unless the screen says otherwise */
    SeatId seat;                    /* whose touches those on no control are taken to be */
    const Question *question;       /* for the computer, or NULL */
    bool needs_master;              /* now or soon */
    Millis wake_at;                 /* when it next needs a tick, or NEVER */
    const Calibration *calibration; /* on trial in place of the owner's, or NULL */
    bool wants_health;              /* in the venue to be kept up to date */
    bool is_dark;                   /* the monitor is to sleep, as a trial */
} ScreenStatus;

typedef enum {
    NEWS_VISITOR, /* someone has touched the screen or a key */
    NEWS_KEY,     /* the first since the last touch */
    NEWS_WAKING,
    NEWS_IDLE, /* the table asks whether anyone is there: whoever answers may be someone else */

    NEWS_STOPPING, /* the program is about to end, and stores what has changed */
    NEWS_LAYOUT,   /* these three have been read anew from the owner's files, and changed */
    NEWS_PIN,
    NEWS_CLUB,
} News;

/* The state is zeroed once, and lasts as long as the UI. All but `open` and `draw` may be NULL. */
typedef struct {
    size_t state_size;
    /* It stays open when the layout changes between wall and table. Other screens give way to the
     * home screen, since their seat may be gone. */
    bool outlasts_layout;
    bool is_timed;        /* the owner's time limit applies */
    bool is_game;         /* it shows the visit's game, whose moves are always read aloud */
    bool has_demo_board;  /* speech ignores its board unless that can be played on */
    bool yields_to_guide; /* the first-start guide replaces it while that is due */
    /* The context outlasts the screen. False leaves the screen before it in place. */
    bool (*open)(void *state, Context *context, Opening opening, Millis now);
    void (*close)(void *state, Millis now);
    /* It sees every action first, also those that the shell then carries out. */
    void (*act)(void *state, Action action, SeatId seat, Millis now);
    /* A gesture that began on no control. */
    Reply (*touch)(void *state, const Stage *stage, const Frame *frame, const Gesture *gesture);
    void (*hear)(void *state, const Answer *answer, Millis now);
    /* To the last requests_start_job, which may have been another screen's: compare the id. */
    void (*hear_reply)(void *state, JobReply *reply, Millis now);
    void (*notify)(void *state, News news, Millis now);
    void (*tick)(void *state, Millis now);
    void (*status)(const void *state, ScreenStatus *status);
    /* The one that takes touches and makes sounds. */
    Board *(*board)(void *state);
    void (*draw)(const View *view, const void *state);
    /* For the view's seat. `own` is that seat's part of the screen if it is shared, else NULL. */
    void (*draw_dialog)(const View *view, const void *state, const Overlay *dialog,
                        const Rect *own);
    /* False if the screen is not shared. Without this, it is at a table. */
    bool (*seat_part)(const void *state, const Stage *stage, Rect *own);
} Screen;

#define SCREEN_DECLARATION(NAME) extern const Screen NAME##_SCREEN;
SCREEN_LIST(SCREEN_DECLARATION)
#undef SCREEN_DECLARATION

#endif
