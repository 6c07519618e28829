/* The owner's settings, usage and clock. */
#include "support/tour.h"

#include "support/panel.h"
#include "support/stored.h"
#include "support/wall_clock.h"

static void tour_settings(const Tour *tour, Rig *rig)
{
    static const char *const stops[][2] = {{"group-screen", "group-screen"},
                                           {"set-diagonal", "set-diagonal"},
                                           {"cancel owner-back group-table", "group-table"},
                                           {"set-language", "set-language"},
                                           {"cancel set-venue", "keyboard"},
                                           {"key key key-signs", "keyboard-signs"},
                                           {"key-done owner-back group-games", "group-games"},
                                           {"set-variants", "set-variants"},
                                           {"cancel set-variant", "set-variant"},
                                           {"cancel set-levels", "set-levels"},
                                           {"cancel owner-back group-learning", "group-learning"},
                                           {"owner-back group-waiting", "group-waiting"},
                                           {"owner-back group-sound", "group-sound"},
                                           {"owner-back group-hours set-hours", "hours-always"},
                                           {"09:00-17:00", "hours"},
                                           {"opens hour", "time-picker"},
                                           {"cancel cancel set-wednesday add-break", "hours-break"},
                                           {"cancel set-sunday closed cancel", "group-hours"}};
    for (int i = 0; i < COUNT(stops); i++)
        tour_visit(tour, rig, stops[i][0], stops[i][1]);
}

void tour_owner(const Tour *tour)
{
    Rig *rig = tour_arrive(tour, "");
    enum { SHOWN_KINDS = KIND_FIRST_LEVEL + CHECKERS_MASTER + 1 };
    CountRow rows[14 * SHOWN_KINDS];
    for (int i = 0; i < COUNT(rows); i++)
        rows[i] = (CountRow){RIG_FIRST_DAY - i / SHOWN_KINDS, false, i % SHOWN_KINDS, i * i % 23};
    stored_add_counts(rig, rows, COUNT(rows));
    rig_skip(rig, 1000); /* the title may lie under the last press */
    rig_down(rig, 1, rect_centre(rig_item(rig, "title")->rect));
    rig_skip(rig, 3000);
    tour_visit(tour, rig, "pin-2 pin-4 pin-6 pin-8", "pin");
    tour_visit(tour, rig, "pin-enter", "owner-settings");
    tour_settings(tour, rig);
    tour_visit(tour, rig, "owner-back owner-counts by-day", "owner-counts");
    rig_press(rig, "owner-back group-screen owner-touch");
    rig_down(rig, 2, rect_centre(rig->window));
    tour_look(tour, rig, "owner-touch");
    rig_up(rig, 2, rect_centre(rig->window));
    tour_visit(tour, rig, "owner-back owner-back clean", "clean");
}

void tour_clock(const Tour *tour)
{
    Rig *rig = tour_arrive(tour, "hours=9-17;");
    wall_clock_fit(rig, CLOCK_UNSET);
    rig_skip(rig, 1000);
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    static const char *const fields[] = {"day", "month", "hour", "year", "minute"};
    for (int i = 0; i < COUNT(fields); i++) {
        tour_visit(tour, rig, phrase_with("clock-{}", fields[i]).text,
                   phrase_with("pick-{}", fields[i]).text);
        rig_press(rig, i < 3 ? fields[i] : "cancel");
    }
    tour_look(tour, rig, "clock-doubted");
    rig_press(rig, "clock-zone");
    wall_clock_answer(rig, RESULT_DONE);
    tour_look(tour, rig, "zone-regions");
    rig_press_at(rig, rect_centre(rig_frame(rig)->scene.items[2].rect)); /* the Americas */
    tour_look(tour, rig, "zone-stretches");
    tour_visit(tour, rig, "zones", "zone-cities");
    rig_press(rig, "zone");
    wall_clock_answer(rig, RESULT_NETWORK_TIME);
    tour_look(tour, rig, "clock-by-network");
    tour_visit(tour, rig, "owner-back", "owner-warned");
    tour_visit(tour, rig, "group-hours", "hours-warned");
    tour_visit(tour, rig, "owner-back group-screen set-brightness", "brightness");
}
