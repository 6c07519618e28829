#include "ui/screens/home/draw.h"
#include "ui/screens/home/learn_menu.h"

enum { DRIFT_MS = 60000 };

/* Someone is here: the picture keeps still for a while. */
static void hush(Home *home, Millis now)
{
    demo_hush(&home->demo, now);
    home->next_drift_at = now + DRIFT_MS;
}

static void reset(Home *home, Millis now)
{
    demo_reset(&home->demo, now);
    hush(home, now);
}

static bool open_home(void *state, Context *context, Opening opening, Millis now)
{
    (void)opening;
    Home *home = state;
    home->context = context;
    context_drop_game(context);
    reset(home, now);
    return true;
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    Home *home = state;
    Context *context = home->context;
    Pairing two = {.near = CHECKERS_RED, .seat = seat};
    Pairing computer = {true, (CheckersLevel)action.value, context->visit.choices.side, seat};
    if (action.kind == ACTION_PLAY_TWO || action.kind == ACTION_PLAY_COMPUTER)
        context_start_game(context, action.kind == ACTION_PLAY_TWO ? two : computer, (Series){0},
                           NULL);
    else if (action.kind == ACTION_CONTINUE)
        context_continue_left_game(context, now);
    else if (action.kind == ACTION_CHOOSE_SIDE)
        reset(home, now);
}

static Reply touch(void *state, const Stage *stage, const Scene *scene, const Gesture *gesture)
{
    (void)stage;
    Context *context = ((Home *)state)->context;
    if (gesture->kind != GESTURE_HOLD || !context->settings.pin[0])
        return REPLY_IGNORED;
    for (const Item *item = scene->items; item < scene->items + scene->item_count; item++) {
        if (item->role == ROLE_DOOR && rect_contains(item->rect, gesture->landing) &&
            rect_contains(item->rect, gesture->at)) {
            context_open_screen(context, SCREEN_OWNER);
            return REPLY_ACTED;
        }
    }
    return REPLY_IGNORED;
}

static void hear(void *state, const Answer *answer, Millis now)
{
    demo_hear(&((Home *)state)->demo, answer, now);
}

static void notify(void *state, News news, Millis now)
{
    if (news == NEWS_VISITOR)
        hush(state, now);
    else if (news == NEWS_LAYOUT)
        context_open_screen(((Home *)state)->context, SCREEN_HOME);
    else if (news != NEWS_PIN)
        reset(state, now);
}

static void tick(void *state, Millis now)
{
    Home *home = state;
    if (home->context->asleep)
        return;
    if (context_has_visit(home->context)) /* nothing moves behind the back of one who is choosing */
        hush(home, now);
    if (home->context->settings.demo)
        demo_tick(&home->demo, home->context, now);
    if (now >= home->next_drift_at) {
        home->drift = (home->drift + 1) % 1000;
        home->next_drift_at = now + DRIFT_MS;
    }
}

static void status(const void *state, ScreenStatus *status)
{
    const Home *home = state;
    const Context *context = home->context;
    status->stake = context_has_visit(context) ? STAKE_MENU : STAKE_NOTHING;
    status->question = &home->demo.question;
    if (!context->asleep)
        status->wake_at = earlier_of(home->next_drift_at,
                                     context->settings.demo ? home->demo.next_move_at : NEVER);
}

static void draw_own_dialog(const View *view, const void *state, const Overlay *dialog,
                            const Rect *own)
{
    (void)dialog;
    learn_menu_draw(view, &((const Home *)state)->context->club, own);
}

const Screen HOME_SCREEN = {.state_size = sizeof(Home),
                            .open = open_home,
                            .act = act,
                            .touch = touch,
                            .hear = hear,
                            .notify = notify,
                            .tick = tick,
                            .status = status,
                            .draw = home_draw,
                            .draw_dialog = draw_own_dialog};
