#include "ui/screens/game/controls.h"
#include "ui/screens/game/dialogs.h"
#include "ui/screens/game/draw.h"
#include "ui/screens/game/layout.h"

static bool open_game(void *state, Context *context, ScreenOpening opening, Millis now)
{
    (void)opening;
    play_open(state, context, now);
    return true;
}

static void close_game(void *state, Millis now)
{
    play_close(state, now);
}

static void act(void *state, Action action, SeatId seat, Millis now)
{
    play_act(state, action, seat, now);
}

static InputResult touch(void *state, const Stage *stage, const Frame *frame,
                         const Gesture *gesture)
{
    Play *play = state;
    Gesture seen = gesture_in_seat(gesture, stage_seat(stage, play->pairing.seat));
    return play_touch(play, &frame->board.place, &seen);
}

static void on_answer(void *state, const Answer *answer, Millis now)
{
    (void)now;
    play_hear(state, answer);
}

static void notify(void *state, Notification notification, Millis now)
{
    Play *play = state;
    if (notification == NOTIFY_STOPPING && play->clock.running)
        play_close(play, now);
}

static void tick(void *state, Millis now)
{
    play_tick(state, now);
}

static void status(const void *state, ScreenStatus *status)
{
    play_status(state, status);
}

static Board *board(void *state)
{
    return &((Play *)state)->board;
}

static bool seat_part(const void *state, const Stage *stage, Rect *own)
{
    *own = game_layout(stage, true, CHECKERS_RED).dialogs;
    return ((const Play *)state)->two_seats;
}

const Screen GAME_SCREEN = {.state_size = sizeof(Play),
                            .outlasts_layout = true,
                            .is_timed = true,
                            .is_game = true,
                            .open = open_game,
                            .close = close_game,
                            .act = act,
                            .touch = touch,
                            .on_answer = on_answer,
                            .notify = notify,
                            .tick = tick,
                            .status = status,
                            .board = board,
                            .draw = game_draw,
                            .draw_dialog = game_draw_dialog,
                            .seat_part = seat_part};
