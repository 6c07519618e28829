#include "ui/shell/idle_timer.h"

#include "ui/widgets/button.h"

enum { DEAF_MS = 150, AWAKE_AT_START_MS = 5000, SECONDS_A_DAY = 86400 };

Attendance attendance_begin(Millis now)
{
    return (Attendance){.touched_at = now, .next_check = now};
}

bool attendance_notice(Attendance *attendance, Millis now)
{
    if (attendance->state != AWAKE)
        attendance->deaf_until = now + DEAF_MS;
    attendance->state = AWAKE;
    attendance->touched_at = now;
    attendance->visited = true;
    return now >= attendance->deaf_until;
}

static Millis patience(const Attendance *attendance, const Settings *settings, Stake stake)
{
    int seconds = settings->idle_seconds;
    if (stake != STAKE_GAME)
        seconds = min_int(seconds, settings->menu_idle_seconds);
    Millis millis = (Millis)seconds * 1000;
    return stake == STAKE_NOTHING && !attendance->visited ? earlier_of(millis, AWAKE_AT_START_MS)
                                                          : millis;
}

bool attendance_has_visitor(const Attendance *attendance, const Settings *settings, Millis now)
{
    return attendance->state == AWAKE &&
           now < attendance->touched_at + patience(attendance, settings, attendance->stake);
}

/* The wall clock is read afresh each minute and no deadline is taken from it, so it may jump. */
static void follow_hours(Attendance *attendance, const Settings *settings, const Event *event)
{
    int64_t seconds = later_of(event->local_seconds, 0);
    bool open = hours_are_open(&settings->hours, (int)(seconds / SECONDS_A_DAY),
                               (int)(seconds % SECONDS_A_DAY / 60));
    attendance->state = open ? AWAKE : ASLEEP;
    attendance->next_check =
        hours_ever_close(&settings->hours) ? event->time + (60 - seconds % 60) * 1000 : NEVER;
}

bool attendance_tick(Attendance *attendance, const Settings *settings, Stake stake,
                     const Event *event)
{
    Millis now = event->time;
    if (attendance->state == ASKING) {
        if (now < attendance->asked_at + ASKING_MS)
            return false;
        follow_hours(attendance, settings, event);
        return true;
    }
    /* A game that ends by the clock or the computer's move gets the time to be looked at. */
    if (attendance->stake == STAKE_GAME && stake == STAKE_MENU)
        attendance->touched_at = now;
    attendance->stake = stake;
    attendance->next_check = attendance->touched_at + patience(attendance, settings, stake);
    if (now < attendance->next_check)
        return false;
    if (stake == STAKE_NOTHING) {
        follow_hours(attendance, settings, event);
    } else {
        attendance->state = ASKING;
        attendance->asked_at = now;
        attendance->next_check = now + ASKING_MS;
    }
    return false;
}

void attendance_draw(const View *view, const Attendance *attendance)
{
    if (attendance->state != ASKING)
        return;
    Millis passed = (view->now - attendance->asked_at) / 1000;
    int left = ASKING_MS / 1000 - (int)passed;
    view_changes_at(view, attendance->asked_at + (passed + 1) * 1000);
    draw_veil(view);
    for (SeatId seat = 0; seat < stage_seats(view->stage); seat++) {
        View own = view_from_seat(view, seat);
        Phrase body =
            phrase_with_number(translate_plural(own.language, "Back to the start in {} second.",
                                                "Back to the start in {} seconds.", left),
                               left);
        Dialog dialog = {.name = "idle",
                         .title = tr(&own, "Are you still there?"),
                         .body = body.text,
                         .buttons = {{"stay", tr(&own, "I’m still here"),
                                      .action = {ACTION_STAY, 0}, .look = BUTTON_PRIMARY}},
                         .row_lengths = {1}};
        draw_dialog(&own,
                    view->stage->table ? stage_own_part(view->stage) : seat_bounds(own.canvas.seat),
                    &dialog);
    }
}
