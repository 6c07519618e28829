#include "ui/shell/navigator.h"

#include "ui/pickers/pickers.h"
#include "ui/state/visit_badges.h"
#include "ui/state/visit_club.h"

#include <stdlib.h>

#define SCREEN_ROW(NAME) [SCREEN_##NAME] = &NAME##_SCREEN,
static const Screen *const SCREENS[SCREEN_COUNT] = {SCREEN_LIST(SCREEN_ROW)};

const Screen *navigator_screen(const Navigator *navigator)
{
    return SCREENS[navigator->shown];
}

static void *state_of(const Navigator *navigator)
{
    return navigator->states[navigator->shown];
}

bool navigator_begin(Navigator *navigator, const Settings *settings, uint64_t seed, Millis now)
{
    context_begin(&navigator->context, settings, seed);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        navigator->states[id] = calloc(1, SCREENS[id]->state_size);
        if (!navigator->states[id])
            return false;
    }
    navigator->shown = SCREEN_HOME;
    return HOME_SCREEN.open(state_of(navigator), &navigator->context, (ScreenOpening){0}, now);
}

static void close_screen(Navigator *navigator, Millis now)
{
    if (navigator_screen(navigator)->close)
        navigator_screen(navigator)->close(state_of(navigator), now);
}

void navigator_end(Navigator *navigator)
{
    close_screen(navigator, 0);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++)
        free(navigator->states[id]);
    context_end(&navigator->context);
}

static bool open_screen_anew(Navigator *navigator, ScreenOpening opening, Millis now)
{
    Context *context = &navigator->context;
    for (SeatId seat = 0; seat < SEATS; seat++)
        visit_close_overlays(&context->visit, seat);
    requests_drop_opening(&context->requests);
    if (opening.screen == SCREEN_HOME)
        forethought_end(&context->forethought);
    navigator->shown = opening.screen;
    return navigator_screen(navigator)->open(state_of(navigator), context, opening, now);
}

void navigator_follow(Navigator *navigator, Millis now)
{
    if (!navigator->context.requests.is_leaving)
        return;
    ScreenOpening before = {.screen = navigator->shown};
    close_screen(navigator, now);
    if (!open_screen_anew(navigator, navigator->context.requests.opening, now))
        open_screen_anew(navigator, before, now);
}

void navigator_act(Navigator *navigator, const Item *control, Millis now)
{
    Context *context = &navigator->context;
    Action action = control->action;
    SeatId seat = (SeatId)control->owner;
    if (navigator_screen(navigator)->act)
        navigator_screen(navigator)->act(state_of(navigator), action, seat, now);
    visit_act(&context->visit, action, seat);
    if (action.kind >= ACTION_OPEN_SCREEN)
        requests_open(
            &context->requests,
            (ScreenOpening){(ScreenId)(action.kind - ACTION_OPEN_SCREEN), action.value, seat});
    if (context->requests.is_leaving) /* the next screen faces this seat */
        visit_move_speech(&context->visit, seat);
    navigator_follow(navigator, now);
}

InputResult navigator_touch(Navigator *navigator, const Stage *stage, const Frame *frame,
                            const Gesture *gesture)
{
    if (!navigator_screen(navigator)->touch)
        return INPUT_IGNORED;
    InputResult result =
        navigator_screen(navigator)->touch(state_of(navigator), stage, frame, gesture);
    navigator_follow(navigator, gesture->time);
    return result;
}

void navigator_on_answer(Navigator *navigator, const Answer *answer, Millis now)
{
    if (answer->id && navigator_screen(navigator)->on_answer)
        navigator_screen(navigator)->on_answer(state_of(navigator), answer, now);
    visit_on_answer(&navigator->context.visit, answer);
    navigator_follow(navigator, now);
}

void navigator_on_job_reply(Navigator *navigator, JobReply *reply, Millis now)
{
    if (!reply->id || reply->id != navigator->context.requests.job.id)
        return;
    requests_drop_job(&navigator->context.requests);
    if (navigator_screen(navigator)->on_job_reply)
        navigator_screen(navigator)->on_job_reply(state_of(navigator), reply, now);
    navigator_follow(navigator, now);
}

void navigator_notify(Navigator *navigator, Notification notification, Millis now)
{
    if (notification == NOTIFY_IDLE || notification == NOTIFY_PIN_CHANGED)
        visit_sign_organiser_out(&navigator->context.visit);
    if (notification == NOTIFY_LAYOUT_CHANGED)
        requests_open_screen(&navigator->context.requests,
                             navigator_screen(navigator)->outlasts_layout ? navigator->shown
                                                                          : SCREEN_HOME);
    if (navigator_screen(navigator)->notify)
        navigator_screen(navigator)->notify(state_of(navigator), notification, now);
    navigator_follow(navigator, now);
}

void navigator_tick(Navigator *navigator, Millis now)
{
    venue_tick(&navigator->context.venue, now);
    visit_tick(&navigator->context.visit, now);
    if (!navigator->context.venue.settings.badges)
        visit_sign_out(&navigator->context.visit);
    if (navigator_screen(navigator)->yields_to_guide &&
        guide_is_due(&navigator->context.venue.settings))
        requests_open_screen(&navigator->context.requests, SCREEN_GUIDE);
    if (navigator_screen(navigator)->tick)
        navigator_screen(navigator)->tick(state_of(navigator), now);
    navigator_follow(navigator, now);
}

void navigator_end_visit(Navigator *navigator, Millis now)
{
    close_screen(navigator, now);
    visit_leave_game(&navigator->context.visit, now);
    visit_sign_out(&navigator->context.visit);
    visit_reset(&navigator->context.visit);
    open_screen_anew(navigator, (ScreenOpening){.screen = SCREEN_HOME}, now);
}

ScreenStatus navigator_status(const Navigator *navigator)
{
    const Context *context = &navigator->context;
    ScreenStatus status = {.activity = ACTIVITY_MENU, .wake_at = NEVER};
    if (navigator_screen(navigator)->status)
        navigator_screen(navigator)->status(state_of(navigator), &status);
    if (context->visit.next_game.question.id)
        status.question = &context->visit.next_game.question;
    status.wake_at = earlier_of(status.wake_at, left_game_expires_at(&context->visit.left));
    if (context->venue.pin_tries.waits)
        status.wake_at = earlier_of(status.wake_at, context->venue.pin_wait_ends);
    return status;
}

Board *navigator_board(Navigator *navigator)
{
    return navigator_screen(navigator)->board
               ? navigator_screen(navigator)->board(state_of(navigator))
               : NULL;
}

void navigator_draw(const View *view, const Navigator *navigator)
{
    const Screen *screen = navigator_screen(navigator);
    screen->draw(view, state_of(navigator));
    const Overlays *overlays = navigator->context.visit.overlays;
    SeatId first = overlays[SEAT_NEAR].count > overlays[SEAT_FAR].count; /* the higher stack last */
    for (int i = 0; i < SEATS; i++) {
        SeatId seat = i ? other_seat(first) : first;
        const Overlay *overlay = overlays_top(&overlays[seat]);
        if (!overlay)
            continue;
        Rect part = stage_own_part(view->stage);
        bool shared = screen->seat_part ? screen->seat_part(state_of(navigator), view->stage, &part)
                                        : view->stage->table;
        View own = view_from_seat(view, seat);
        if (overlay->is_picker)
            picker_draw(&own, (Picker)overlay->which, shared ? &part : NULL);
        else
            screen->draw_dialog(&own, state_of(navigator), overlay, shared ? &part : NULL);
    }
}
