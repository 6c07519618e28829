#include "ui/shell/navigator.h"

#include "ui/pickers/pickers.h"
#include "ui/state/choosing.h"
#include "ui/state/offers.h"

#include <stdlib.h>

#define SCREEN_ROW(NAME) [SCREEN_##NAME] = &NAME##_SCREEN,
static const Screen *const SCREENS[SCREEN_COUNT] = {SCREEN_LIST(SCREEN_ROW)};

static const Screen *screen_of(const Navigator *navigator)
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
    return HOME_SCREEN.open(state_of(navigator), &navigator->context, (Opening){0}, now);
}

static void close_screen(Navigator *navigator, Millis now)
{
    if (screen_of(navigator)->close)
        screen_of(navigator)->close(state_of(navigator), now);
}

void navigator_end(Navigator *navigator)
{
    close_screen(navigator, 0);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++)
        free(navigator->states[id]);
    context_end(&navigator->context);
}

static bool open_screen_anew(Navigator *navigator, Opening opening, Millis now)
{
    Context *context = &navigator->context;
    context->overlays[SEAT_NEAR] = context->overlays[SEAT_FAR] = (Overlays){0};
    context->is_leaving = false;
    navigator->shown = opening.screen;
    return screen_of(navigator)->open(state_of(navigator), context, opening, now);
}

void navigator_follow(Navigator *navigator, Millis now)
{
    if (!navigator->context.is_leaving)
        return;
    Opening before = {.screen = navigator->shown};
    close_screen(navigator, now);
    if (!open_screen_anew(navigator, navigator->context.opening, now))
        open_screen_anew(navigator, before, now);
}

static void change_overlays(Overlays *overlays, Action action)
{
    bool opens = action.kind == ACTION_OPEN_PICKER || action.kind == ACTION_OPEN_DIALOG;
    if (opens || action.kind == ACTION_CLOSE || action.kind == ACTION_READ)
        overlays_pop(overlays);
    if (opens || action.kind == ACTION_STACK_PICKER)
        overlays_push(overlays, (Overlay){.is_picker = action.kind != ACTION_OPEN_DIALOG,
                                          .which = action.value});
}

void navigator_act(Navigator *navigator, const Item *control, Millis now)
{
    Context *context = &navigator->context;
    Action action = control->action;
    SeatId seat = (SeatId)control->owner;
    if (screen_of(navigator)->act)
        screen_of(navigator)->act(state_of(navigator), action, seat, now);
    change_overlays(&context->overlays[seat], action);
    if (context->settings.speech)
        speech_act(&context->visit.speech, action, seat);
    if (choices_act(&context->visit.choices, action, seat)) {
        context->changes.game += context->game.game != NULL;
        left_game_note_choice(&context->left, action, seat);
    } else if (action.kind >= ACTION_OPEN_SCREEN) {
        context->opening =
            (Opening){(ScreenId)(action.kind - ACTION_OPEN_SCREEN), action.value, seat};
        context->is_leaving = true;
    }
    if (context->is_leaving && context->visit.speech.mode) /* the next screen faces this seat */
        context->visit.speech.seat = seat;
    navigator_follow(navigator, now);
}

Reply navigator_touch(Navigator *navigator, const Stage *stage, const Frame *frame,
                      const Gesture *gesture)
{
    if (!screen_of(navigator)->touch)
        return REPLY_IGNORED;
    Reply reply = screen_of(navigator)->touch(state_of(navigator), stage, frame, gesture);
    navigator_follow(navigator, gesture->time);
    return reply;
}

void navigator_hear(Navigator *navigator, const Answer *answer, Millis now)
{
    if (answer->id && screen_of(navigator)->hear)
        screen_of(navigator)->hear(state_of(navigator), answer, now);
    context_hear(&navigator->context, answer);
    navigator_follow(navigator, now);
}

void navigator_hear_machine(Navigator *navigator, MachineReply *reply, Millis now)
{
    if (!reply->id || reply->id != navigator->context.request.id)
        return;
    context_drop_request(&navigator->context);
    if (screen_of(navigator)->hear_machine)
        screen_of(navigator)->hear_machine(state_of(navigator), reply, now);
    navigator_follow(navigator, now);
}

void navigator_notify(Navigator *navigator, News news, Millis now)
{
    if (news == NEWS_LAYOUT)
        context_open_screen(&navigator->context,
                            screen_of(navigator)->outlasts_layout ? navigator->shown : SCREEN_HOME);
    if (screen_of(navigator)->notify)
        screen_of(navigator)->notify(state_of(navigator), news, now);
    navigator_follow(navigator, now);
}

void navigator_tick(Navigator *navigator, Millis now)
{
    context_tick(&navigator->context, now);
    if (navigator->shown == SCREEN_HOME && guide_is_due(&navigator->context.settings))
        context_open_screen(&navigator->context, SCREEN_GUIDE);
    if (screen_of(navigator)->tick)
        screen_of(navigator)->tick(state_of(navigator), now);
    navigator_follow(navigator, now);
}

void navigator_end_visit(Navigator *navigator, Millis now)
{
    close_screen(navigator, now);
    context_end_visit(&navigator->context, now);
    open_screen_anew(navigator, (Opening){.screen = SCREEN_HOME}, now);
}

ScreenStatus navigator_status(const Navigator *navigator)
{
    const Context *context = &navigator->context;
    ScreenStatus status = {.stake = STAKE_MENU, .wake_at = NEVER};
    if (screen_of(navigator)->status)
        screen_of(navigator)->status(state_of(navigator), &status);
    if (context->next_game.question.id)
        status.question = &context->next_game.question;
    status.wake_at = earlier_of(status.wake_at, left_game_lapses_at(&context->left));
    return status;
}

Board *navigator_board(Navigator *navigator)
{
    return screen_of(navigator)->board ? screen_of(navigator)->board(state_of(navigator)) : NULL;
}

void navigator_draw(const View *view, const Navigator *navigator)
{
    const Screen *screen = screen_of(navigator);
    screen->draw(view, state_of(navigator));
    const Overlays *overlays = navigator->context.overlays;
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
