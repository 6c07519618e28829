/* The owner's screen, and the PIN before it. */
#include "ui/context/screen.h"
#include "ui/screens/owner/actions.h"
#include "ui/screens/owner/chart.h"
#include "ui/screens/owner/pin.h"
#include "ui/screens/owner/tiles.h"
#include "ui/screens/owner/touch_test.h"
#include "ui/widgets/button.h"

typedef enum { OWNER_PIN, OWNER_SETTINGS, OWNER_COUNTS, OWNER_TOUCH_TEST } OwnerPage;

typedef struct {
    Context *context;
    OwnerPage page;
    PinPad pad;
    TouchTest touches;
} Owner;

static bool open_owner(void *state, Context *context, Opening opening, Millis now)
{
    (void)opening;
    (void)now;
    Owner *owner = state;
    *owner = (Owner){
        .context = context,
        .pad = {.wrong_tries = owner->pad.wrong_tries, .locked_until = owner->pad.locked_until}};
    return true;
}

static void choose(Context *context, SeatId seat, int choice)
{
    Settings before = context->settings;
    tiles_choose(&context->settings, overlays_dialog(&context->overlays[seat]), choice);
    overlays_pop(&context->overlays[seat]);
    context_follow_settings(context, &before);
    context->changes.settings++;
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    Owner *owner = state;
    if (owner->page == OWNER_PIN) {
        if (action.kind == ACTION_PIN_DIGIT)
            pin_type(&owner->pad, action.value, now);
        else if (action.kind == ACTION_PIN_ENTER &&
                 pin_enter(&owner->pad, owner->context->settings.pin, now))
            owner->page = OWNER_SETTINGS;
    } else if (action.kind == ACTION_OWNER_PAGE) {
        owner->page = (OwnerPage)action.value;
        owner->touches = (TouchTest){0};
    } else if (action.kind == ACTION_OWNER_CHOOSE) {
        choose(owner->context, seat, action.value);
    }
}

static Reply touch(void *state, const Stage *stage, const Frame *frame, const Gesture *gesture)
{
    (void)stage;
    (void)frame;
    touch_test_follow(&((Owner *)state)->touches, gesture);
    return REPLY_IGNORED;
}

static void notify(void *state, News news, Millis now)
{
    (void)now;
    if (news == NEWS_PIN)
        context_open_screen(((Owner *)state)->context, SCREEN_HOME);
}

static void draw_tabs(const View *view, Rect row, OwnerPage shown)
{
    static const char *const tabs[][2] = {{"owner-settings", TRANSLATABLE("Settings")},
                                          {"owner-counts", TRANSLATABLE("Games played")},
                                          {"owner-touch", TRANSLATABLE("Touch test")}};
    int gap = px(view, GAP);
    for (int i = 0; i < 3; i++) {
        int page = OWNER_SETTINGS + i;
        draw_button(view, rect_column(row, i, 4, gap),
                    &(Button){tabs[i][0],
                              tr(view, tabs[i][1]),
                              ICON_NONE,
                              {ACTION_OWNER_PAGE, page},
                              .look = page == (int)shown ? BUTTON_CHOSEN : BUTTON_PLAIN});
    }
    draw_button(view, rect_column(row, 3, 4, gap),
                &(Button){"owner-close", tr(view, "Done"), ICON_TICK, open_screen(SCREEN_HOME, 0),
                          .look = BUTTON_PRIMARY});
}

static void draw(const View *view, const void *state)
{
    const Owner *owner = state;
    view->frame->screen = owner->page == OWNER_PIN ? "pin" : "owner";
    if (owner->page == OWNER_PIN) {
        pin_draw(view, &owner->pad);
        return;
    }
    Rect room = rect_inset(seat_bounds(view->canvas.seat), px(view, 3), px(view, 3));
    draw_tabs(view, rect_cut_top(&room, view->stage->button, px(view, 3)), owner->page);
    if (owner->page == OWNER_SETTINGS)
        tiles_draw(view, room, view->settings);
    else if (owner->page == OWNER_COUNTS)
        chart_draw(view, room, &owner->context->counts, owner->context->today);
    else
        touch_test_draw(view, room, &owner->touches);
}

static void draw_values(const View *view, const void *state, const Overlay *dialog, const Rect *own)
{
    (void)state;
    (void)own;
    tiles_draw_values(view, view->settings, dialog->which);
}

const Screen OWNER_SCREEN = {.state_size = sizeof(Owner),
                             .open = open_owner,
                             .act = act,
                             .touch = touch,
                             .notify = notify,
                             .draw = draw,
                             .draw_dialog = draw_values};
