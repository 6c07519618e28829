#include "ui/shell/fingers.h"

#include "ui/shell/exploring.h"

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
