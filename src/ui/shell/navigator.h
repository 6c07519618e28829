/* Holds every screen's state, passes events to the one that shows, and goes from one to another. */
#ifndef UI_SHELL_NAVIGATOR_H
#define UI_SHELL_NAVIGATOR_H

#include "ui/state/screen.h"

typedef struct {
    Context context;
    ScreenId shown;
    void *states[SCREEN_COUNT];
} Navigator;

/* It starts on the home screen. False if memory is out; it must be ended either way. */
bool navigator_begin(Navigator *navigator, const Settings *settings, uint64_t seed, Millis now);
void navigator_end(Navigator *navigator);

/* Opens the screen that has been asked for through the context, if any. The functions below do
 * that by themselves. */
void navigator_follow(Navigator *navigator, Millis now);

void navigator_act(Navigator *navigator, const Item *control, Millis now);
InputResult navigator_touch(Navigator *navigator, const Stage *stage, const Frame *frame,
                            const Gesture *gesture);
void navigator_on_answer(Navigator *navigator, const Answer *answer, Millis now);
void navigator_on_job_reply(Navigator *navigator, JobReply *reply, Millis now);
void navigator_notify(Navigator *navigator, Notification notification, Millis now);
void navigator_tick(Navigator *navigator, Millis now);

/* Nobody is there any more. */
void navigator_end_visit(Navigator *navigator, Millis now);

/* The screen that shows. */
const Screen *navigator_screen(const Navigator *navigator);
ScreenStatus navigator_status(const Navigator *navigator);

/* NULL if the screen has none. */
Board *navigator_board(Navigator *navigator);

/* The screen, and each seat's topmost overlay. */
void navigator_draw(const View *view, const Navigator *navigator);

#endif
