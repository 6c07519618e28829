/* The rig's fingers. */
#include "support/rig.h"

#include "ui/input/limits.h"

static void send_finger(Rig *rig, EventKind kind, FingerId finger, Point at)
{
    rig_wait(rig, 10);
    rig_send(rig, (Event){.kind = kind, .finger = finger, .at = at});
}

void rig_down(Rig *rig, FingerId finger, Point at)
{
    rig->touched_at[rig->touches % RIG_TOUCHES_KEPT] = rig->now;
    rig->touched[rig->touches++ % RIG_TOUCHES_KEPT] = at;
    send_finger(rig, EVENT_FINGER_DOWN, finger, at);
}

void rig_move(Rig *rig, FingerId finger, Point at)
{
    send_finger(rig, EVENT_FINGER_MOVE, finger, at);
}

void rig_up(Rig *rig, FingerId finger, Point at)
{
    send_finger(rig, EVENT_FINGER_UP, finger, at);
}

void rig_tap_at(Rig *rig, Point at)
{
    rig_down(rig, 0, at);
    rig_up(rig, 0, at);
}

void rig_tap(Rig *rig, int square)
{
    rig_tap_at(rig, rig_square(rig, square));
}

void rig_drop(Rig *rig, FingerId finger, Point at)
{
    rig_up(rig, finger, at);
    rig_wait(rig, DROPOUT_MS);
}

void rig_drag_to(Rig *rig, int square, Point end)
{
    Point start = rig_square(rig, square);
    rig_down(rig, 0, start);
    rig_move(rig, 0, point_between(start, end, 0.5F));
    rig_move(rig, 0, end);
    rig_drop(rig, 0, end);
}

void rig_drag(Rig *rig, int from, int to)
{
    rig_drag_to(rig, from, rig_square(rig, to));
}

int rig_square_named(const Rig *rig, const char *name)
{
    int square = 0;
    assert_true(draughts_square_parse(rig_board(rig)->position.variant, name, &square, NULL));
    return square;
}

void rig_moves(Rig *rig, const char *moves)
{
    char name[4];
    for (int used = 0; sscanf(moves, "%3[a-h0-9]%n", name, &used) == 1;
         moves += used + (moves[used] != '\0')) {
        rig_tap(rig, rig_square_named(rig, name));
        rig_settle(rig);
    }
}

void rig_press_at(Rig *rig, Point at)
{
    enum { PAUSE_MS = 400, LATEST = 6 };
    float near = 0.12F * (float)min_int(rig->window.width, rig->window.height);
    for (SeatId seat = 0; seat < SEATS; seat++)
        if (rect_contains(rig_frame(rig)->guards[seat].rect, at))
            rig_wait(rig, later_of(rig_frame(rig)->guards[seat].until - rig->now, 0));
    bool again = false;
    for (int back = 1; back <= min_int(rig->touches, RIG_TOUCHES_KEPT); back++) {
        int i = (rig->touches - back) % RIG_TOUCHES_KEPT;
        again |= point_distance(rig->touched[i], at) < near &&
                 (back <= LATEST || rig->now < rig->touched_at[i] + PAUSE_MS);
    }
    if (again)
        rig_wait(rig, PAUSE_MS);
    else if (rig_board(rig)->picked)
        rig_wait(rig, REVEAL_MS);
    rig_tap_at(rig, at);
}

void rig_press(Rig *rig, const char *ids)
{
    char id[32];
    for (int used = 0; sscanf(ids, "%31s%n", id, &used) == 1; ids += used) {
        if (!rig_item(rig, id) && rig_item(rig, "more") && rig_item(rig, "play-two"))
            rig_press_at(rig, rect_centre(rig_item(rig, "more")->rect));
        const Item *item = rig_item(rig, id);
        if (item && item->action.kind)
            rig_press_at(rig, rect_centre(item->rect));
        else
            fail_msg("there is no control \"%s\" on %s, %s", ids, rig_frame(rig)->screen,
                     rig_frame(rig)->dialog ? rig_frame(rig)->dialog : "with no dialog");
    }
}
