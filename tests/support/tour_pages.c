/* The tour's walk through dates, notices, sound, sleep and health, and what visitors see of them.
 */
#include "support/owner.h"
#include "support/panel.h"
#include "support/tour.h"

static void tour_dates(const Tour *tour, Rig *rig)
{
    tour_visit(tour, rig, "group-hours set-closed-dates", "closed-dates");
    tour_visit(tour, rig, "closed-date", "delete-date");
    rig_press(rig, "cancel add month-after month-after day");
    owner_press(rig, "day", "12");
    tour_look(tour, rig, "calendar");
    tour_visit(tour, rig, "dates-done owner-back set-sleep", "sleep");
    rig_press(rig, "try-sleep");
    rig_skip(rig, 30000);
    tour_look(tour, rig, "sleep-tried");
    rig_press(rig, "owner-back owner-back");
}

static void tour_notices(const Tour *tour, Rig *rig)
{
    tour_visit(tour, rig, "group-table set-notices", "notices");
    tour_visit(tour, rig, "own-notice weekday", "notice");
    tour_visit(tour, rig, "notice-dates", "notice-dates");
    tour_visit(tour, rig, "cancel notice-text", "notice-text");

    rig_press(rig, "cancel");
    tour_visit(tour, rig, "owner-back add", "new-notice");
    rig_press(rig, "key-done owner-back owner-back");
}

static void tour_machine(const Tour *tour, Rig *rig)
{
    tour_visit(tour, rig, "owner-health", "health");
    rig_press(rig, "owner-back group-sound set-speaker");
    owner_plug_in_speakers(rig, 3);
    tour_look(tour, rig, "speakers");
    rig_press(rig, "owner-back set-speaker");
    owner_plug_in_speakers(rig, 14);
    ui_set_health(rig->ui, (Health){true, true, true, true, true, .speaker = SPEAKER_FELL_BACK});
    rig->disk.fails = true;
    rig_flush(rig);
    ui_set_machine(rig->ui, &(MachineFacts){.clock = CLOCK_UNSET});
    tour_visit(tour, rig, "speaker", "many-speakers");
    tour_visit(tour, rig, "owner-back owner-back", "owner-troubled");
    tour_visit(tour, rig, "owner-health", "health-troubled");
    tour_visit(tour, rig, "owner-back group-waiting set-time-limit", "set-time-limit");
    tour_visit(tour, rig, "10 set-idle", "set-idle");
    tour_visit(tour, rig, "cancel set-menu-idle", "set-menu-idle");
    tour_visit(tour, rig, "cancel set-continue", "set-continue");
    tour_visit(tour, rig, "cancel owner-back group-games set-draw-after", "set-draw-after");
    rig_press(rig, "cancel owner-close");
}

static void tour_time_limit(const Tour *tour, Rig *rig)
{
    rig_press(rig, "play-two");
    rig_skip(rig, 400);
    rig_drag(rig, 11, 15);
    rig_skip(rig, 600000);
    rig_skip(rig, 1000);
    tour_look(tour, rig, "time-warning");
    rig_press(rig, "heed");
    rig_skip(rig, 600000);
    tour_look(tour, rig, "time-up");
}

Phrase tour_pages_settings(const Tour *tour)
{
    /* The owner writes in either alphabet. */
    const char *notice =
        strstr(tour->settings, "language=ru")
            ? "Вечер клуба в четверг с шести часов. Приходите все, доски у нас есть!"
            : "Club night on Thursday from six. All are welcome, and we have boards!";
    return phrase_with(
        "idle_seconds=900;lock=hours_monday;closed_dates=24 Dec to 2 Jan, 2026-11-26, 2027-03-29, "
        "2027-08-02 to 2027-08-15, 2027-12-27 to 2028-01-03;notice_2=18:00 | 2027-02-11;"
        "notice_1={} | 2027-01-04 to 2028-01-07;",
        notice);
}

void tour_pages(const Tour *tour, Rig *rig)
{
    tour_look(tour, rig, "home-notice");
    rig_skip(rig, 1000);
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    tour_visit(tour, rig, "group-hours", "hours-locked");
    rig_press(rig, "owner-back");
    tour_dates(tour, rig);
    tour_notices(tour, rig);
    tour_machine(tour, rig);
    tour_time_limit(tour, rig);
}
