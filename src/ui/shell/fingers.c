#include "ui/shell/fingers.h"

#include "ui/input/limits.h"
#include "ui/shell/focus.h"
#include "ui/speech/places.h"

#include <stdlib.h>

static void name(Ui *ui, Rect place)
{
    ui->focus = place;
    ui->narrator.wish = (Wish){WISH_NAME, .place = place};
}

static void land_on(Ui *ui, Point at)
{
    ui->trail = (Trail){place_at(&ui->frame, at), ui->focus, at, .is_ignored = false};
    if (rect_is_empty(ui->trail.under))
        ui->narrator.wish = (Wish){WISH_WORDS, .words = TRANSLATABLE("Nothing here.")};
    else
        name(ui, ui->trail.under);
}

/* The gaps between places, and the light squares, pass in silence. */
static void slide_to(Ui *ui, Point at, Millis now)
{
    Trail *trail = &ui->trail;
    Rect place = place_at(&ui->frame, at);
    if (contacts_mm_between(&ui->touches.contacts, trail->stirred_at, at) > TREMOR_MM) {
        trail->stirred_at = at;
        ui->hears_noise = false;
        shell_notice_visitor(ui, now);
    }
    if (!rect_is_empty(place) && !rect_equal(place, trail->under))
        name(ui, place);
    trail->under = place;
}

/* With nothing chosen before it, it only chooses: it was made anywhere, not at what it hit. */
static void activate(Ui *ui, Millis now)
{
    if (!place_exists(&ui->frame, ui->trail.focus_before)) {
        ui->narrator.wish = (Wish){WISH_NAME, .place = ui->focus};
        return;
    }
    ui->focus = ui->trail.focus_before;
    shell_tap(ui, ui->focus, now);
}

static void swipe(Ui *ui, const Exploration *made)
{
    Seat seat = stage_seat(&ui->stage, shell_speech(ui).seat);
    Point from = seat_point_from_window(seat, made->from);
    Point to = seat_point_from_window(seat, made->at);
    if (abs(to.x - from.x) > abs(to.y - from.y))
        name(ui, focus_move(&ui->frame, ui->focus, to.x > from.x ? KEY_NEXT : KEY_PREVIOUS, 0));
    else
        ui->narrator.wish =
            (Wish){WISH_READING, .reading = to.y > from.y ? READ_POSITION : READ_MOVES};
}

static SeatId seat_at(const Ui *ui, Point at)
{
    Seat near = ui->stage.near;
    bool is_far = seat_point_from_window(near, at).y < seat_bounds(near).height / 2;
    return ui->stage.table && is_far ? SEAT_FAR : SEAT_NEAR;
}

static void hold(Ui *ui, Point at, Millis now)
{
    bool explores = shell_speech(ui).mode == SPEECH_EXPLORES;
    shell_lose_fingers(ui, now);
    shell_call_speech(ui, explores ? shell_speech(ui).seat : seat_at(ui, at), now);
}

static void carry_out(Ui *ui, const Exploration *made, Millis now)
{
    if (made->kind == EXPLORE_HOLD && ui->idle.state == AWAKE)
        hold(ui, made->at, now);
    if (!made->kind || shell_speech(ui).mode != SPEECH_EXPLORES)
        return;
    if (made->kind == EXPLORE_SLIDE)
        slide_to(ui, made->at, now);
    else if (ui->trail.is_ignored)
        return;
    else if (made->kind == EXPLORE_RETURN)
        ui->focus = ui->trail.focus_before;
    else if (made->kind == EXPLORE_DOUBLE_TAP)
        activate(ui, now);
    else if (made->kind == EXPLORE_TAP)
        ui->narrator.wish = (Wish){WISH_READING, .reading = READ_AGAIN};
    else if (made->kind == EXPLORE_SWIPE)
        swipe(ui, made);
    if (made->kind != EXPLORE_RETURN)
        recogniser_excuse(&ui->touches, made->from);
}

/* A landing that is not `heeded` may still slide, or begin a hold. */
static void exploring_land(Ui *ui, const Event *landing, bool heeded)
{
    Exploration made = explorer_follow(&ui->explorer, landing);
    ui->trail.is_ignored |= !heeded;
    if (made.kind == EXPLORE_LAND && heeded)
        land_on(ui, made.at);
    else
        carry_out(ui, &made, landing->time);
}

/* For a finger's event or a tick. Unless speech explores, a gesture can only switch that on. */
static void exploring_follow(Ui *ui, const Event *event)
{
    if (!ui->screens.context.venue.settings.speech) {
        explorer_forget(&ui->explorer);
        return;
    }
    Exploration made = explorer_follow(&ui->explorer, event);
    carry_out(ui, &made, event->time);
}

/* Each gesture is shown the frame that the one before it left. */
void fingers_tick(Ui *ui, Millis now)
{
    exploring_follow(ui, &(Event){.kind = EVENT_TICK, .time = now});
    Gesture gesture;
    for (bool stale = false; recogniser_next(&ui->touches, now, &gesture);) {
        if (stale)
            shell_draw(ui, now);
        if (!gesture.target.control.action.kind)
            gesture.target.seat = (int)navigator_status(&ui->screens).seat;
        Reply reply = shell_follow_gesture(ui, &gesture);
        recogniser_reply(&ui->touches, &gesture, reply);
        stale = reply == REPLY_ACTED;
    }
    ui->gesture_due_at =
        earlier_of(recogniser_due_at(&ui->touches, now), explorer_due_at(&ui->explorer));
}

static bool is_guarded(const Frame *frame, const Event *event)
{
    for (SeatId seat = 0; seat < SEATS; seat++)
        if (event->time < frame->guards[seat].until &&
            rect_contains(frame->guards[seat].rect, event->at))
            return true;
    return false;
}

/* Noise is heeded while someone is there, since it may be theirs, but keeps nobody there. */
static void land(Ui *ui, const Event *event)
{
    Target target = shell_target_at(ui, event->at);
    bool answers = target.control.action.kind == ACTION_STAY;
    bool is_noise = recogniser_is_noise(&ui->touches, event);
    bool heeded = is_noise ? idle_timer_has_visitor(&ui->idle, &ui->screens.context.venue.settings,
                                                    event->time)
                           : shell_notice_visitor(ui, event->time);
    if (answers && !is_noise)
        recogniser_excuse(&ui->touches, event->at);
    ui->hears_noise = is_noise;
    if (shell_speech(ui).mode == SPEECH_EXPLORES) {
        exploring_land(ui, event, heeded);
        return;
    }
    exploring_follow(ui, event);
    heeded &= target.control.action.kind || !scene_is_covered(&ui->frame.scene, event->at);
    contacts_land(&ui->touches.contacts, event, target, heeded && !is_guarded(&ui->frame, event));
}

/* All else sees a touch only where it really is. */
static Event calibrated(const Ui *ui, const Event *event)
{
    const Calibration *trial = navigator_status(&ui->screens).calibration;
    const Calibration *calibration =
        trial ? trial : &ui->screens.context.venue.settings.calibration;
    Event touch = *event;
    if (!event->is_mouse)
        touch.at = stage_point(
            &ui->stage, calibration_apply(calibration, stage_unit_point(&ui->stage, event->at)));
    return touch;
}

void fingers_follow(Ui *ui, const Event *reported)
{
    Event event = calibrated(ui, reported);
    if (event.kind == EVENT_FINGER_DOWN) {
        ui->uses_keys = false;
        land(ui, &event);
    } else {
        contacts_follow(&ui->touches.contacts, &event);
        exploring_follow(ui, &event);
    }
}
