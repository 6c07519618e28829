/* The owner's screen, and the PIN before it. */
#ifndef UI_SCREENS_OWNER_OWNER_H
#define UI_SCREENS_OWNER_OWNER_H

#include "settings/settings.h"
#include "storage/counts.h"
#include "ui/widgets/button.h"

typedef enum { OWNER_PIN, OWNER_SETTINGS, OWNER_COUNTS, OWNER_TOUCH_TEST } OwnerPage;

enum { NO_TILE = -1, TOUCH_TEST_TARGETS = 5 };

typedef struct {
    char typed[PIN_MOST + 1];
    bool was_wrong;
    /* These two outlast the screen, or leaving it would reset the wait. */
    int wrong_tries;
    Millis locked_until;
} PinPad;

typedef struct {
    int touched_count;
    Point touched[3 * TOUCH_TEST_TARGETS]; /* where the latest touches landed */
} TouchTest;

typedef struct {
    OwnerPage page;
    PinPad pad;
    int open_tile;
    TouchTest touches;
} Owner;

void owner_enter(Owner *owner);

/* Whether a setting changed. */
bool owner_act(Owner *owner, Settings *settings, Action action, Millis now);
void owner_draw(const View *view, const Owner *owner, const Settings *settings,
                const Counts *counts, int today);

/* The pages. */
void pin_type(PinPad *pad, int digit, Millis now);
bool pin_enter(PinPad *pad, const char *pin, Millis now);
void pin_draw(const View *view, const PinPad *pad);

void tiles_choose(Settings *settings, int place, int choice);
void tiles_draw(const View *view, Rect room, const Settings *settings, int open_tile);

void chart_draw(const View *view, Rect room, const Counts *counts, int today);

void touch_test_follow(TouchTest *test, const Gesture *gesture);
void touch_test_draw(const View *view, Rect room, const TouchTest *test);

#endif
