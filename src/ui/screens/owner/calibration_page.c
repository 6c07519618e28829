/* Calibrating the touch panel. */
#include "ui/screens/owner/owner.h"

#include "ui/editors/calibrator.h"
#include "ui/widgets/dialog.h"

enum { ACTION_AGAIN = ACTION_OWN };

typedef struct {
    Venue *venue;
    Calibrator calibrator;
} Page;

static bool open_page(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)opening;
    *(Page *)state = (Page){&context->venue, calibrator_open(true, now)};
    return true;
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    (void)seat;
    if (action.kind == ACTION_AGAIN)
        ((Page *)state)->calibrator = calibrator_open(true, now);
}

static InputResult touch(void *state, const Stage *stage, const Frame *frame,
                         const Gesture *gesture)
{
    (void)frame;
    Page *page = state;
    return calibrator_touch(&page->calibrator, page->venue, stage, gesture);
}

static void tick(void *state, Millis now)
{
    calibrator_tick(&((Page *)state)->calibrator, now);
}

static void status(const void *state, ScreenStatus *status)
{
    calibrator_status(&((const Page *)state)->calibrator, status);
}

static void draw(const View *view, const void *state)
{
    const Calibrator *calibrator = &((const Page *)state)->calibrator;
    if (calibrator->state == CALIBRATOR_RUNNING) {
        calibrator_draw(view, calibrator, tr(view, "Touch the middle of each circle."),
                        &(Button){"owner-back", tr(view, "Cancel"),
                                  .action = {ACTION_OWNER_BACK, 0}, .role = ROLE_CANCEL});
        return;
    }
    bool passed = calibrator->state == CALIBRATOR_PASSED;
    Dialog dialog = {
        .name = passed ? "calibrated" : "not-calibrated",
        .title = passed ? tr(view, "Touch is accurate") : tr(view, "That did not work"),
        .body = passed ? NULL : tr(view, "Touch stays as it was."),
        .buttons = {{"again", tr(view, "Try again"), ICON_AGAIN, .action = {ACTION_AGAIN, 0}},
                    {"owner-back", tr(view, "Done"), ICON_TICK, .action = {ACTION_OWNER_BACK, 0},
                     .look = BUTTON_PRIMARY, .role = ROLE_CANCEL}},
        .row_lengths = {2}};
    draw_dialog(view, seat_bounds(view->canvas.seat), &dialog);
}

const OwnerPage CALIBRATION_PAGE = {GROUP_SCREEN,
                                    "owner-calibrate",
                                    TRANSLATABLE("Calibrate touch"),
                                    ICON_FINGER,
                                    .locked_by = "touch_calibration",
                                    .screen = {.state_size = sizeof(Page),
                                               .open = open_page,
                                               .act = act,
                                               .touch = touch,
                                               .tick = tick,
                                               .status = status,
                                               .draw = draw}};
