/* The game screen's table. */
#include "ui/screens/game/game.h"

static InputResult touch(void *state, const Stage *stage, const Frame *frame,
                         const Gesture *gesture)
{
    Play *play = state;
    Gesture seen = gesture_in_seat(gesture, stage_seat(stage, play->pairing.seat));
    return play_touch(play, &frame->board.place, &seen);
}

static void notify(void *state, Notification notification, Millis now)
{
    Play *play = state;
    if (notification == NOTIFY_STOPPING && play->clock.running)
        play_close(play, now);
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
                            .is_timed = true,
                            .is_game = true,
                            .outlasts_layout = true,
                            .open = play_open,
                            .close = play_close,
                            .act = play_act,
                            .touch = touch,
                            .on_answer = play_hear,
                            .notify = notify,
                            .tick = play_tick,
                            .status = play_status,
                            .board = board,
                            .draw = game_draw,
                            .draw_dialog = game_draw_dialog,
                            .seat_part = seat_part};
