/* Testing the touch panel. */
#include "ui/editors/touch_test.h"
#include "ui/screens/owner/page.h"

static InputResult touch(void *state, const Stage *stage, const Frame *frame,
                         const Gesture *gesture)
{
    (void)stage;
    (void)frame;
    touch_test_follow(state, gesture);
    return INPUT_IGNORED;
}

static void draw(const View *view, const void *state)
{
    touch_test_draw(view, owner_page_begin(view, tr(view, "Touch test")), state);
}

const OwnerPage TOUCH_PAGE = {
    GROUP_SCREEN, "owner-touch", TRANSLATABLE("Touch test"),
    .screen = {.state_size = sizeof(TouchTest), .touch = touch, .draw = draw}};
