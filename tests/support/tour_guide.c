/* The tour's walk through the first-start guide. No aid can have been chosen by then. */
#include "support/panel.h"
#include "support/stick.h"
#include "support/tour.h"
#include "support/wall_clock.h"

static void fail_to_store_pin(const Tour *tour, Rig *rig)
{
    rig->holds_answers = true;
    for (int i = 0; i < 2; i++)
        panel_type_pin(rig, &CALIBRATION_NONE, "2468");
    rig_answer(rig, RESULT_DISK_FAILED);
    rig->holds_answers = false;
    rig_skip(rig, 1000);
    tour_look(tour, rig, "guide-pin-not-stored");
}

void tour_guide(const Tour *tour)
{
    static const char *const stops[][2] = {
        {"guide-next", "guide-layout"},
        {"guide-next", "guide-clock"},
        {"guide-next", "guide-pin"},
        {"pin-2 pin-4 pin-6 pin-8 pin-enter pin-2 pin-4 pin-6 pin-8 pin-enter", "guide-backup"},
        {"guide-setup stick-file part-hours", "guide-parts"},
        {"guide-back guide-back guide-restore stick-file", "guide-whose"},
        {"guide-back guide-back guide-new key key", "guide-name"},
        {"guide-next", "guide-hours"},
        {"hours-six-days guide-back hours-other", "guide-week"},
        {"guide-next", "guide-done"}};
    if (tour->aids)
        return;
    Rig *rig =
        rig_open(phrase_with("guide=yes;{}", tour->settings).text, tour->width, tour->height);
    stick_fill();
    wall_clock_fit(rig, CLOCK_UNSET);
    rig->skips_damage_check = true;
    rig_skip(rig, 1000);
    tour_look(tour, rig, "guide-touch");
    panel_tap_targets(rig, &CALIBRATION_NONE, 0);
    rig_skip(rig, 1000);
    tour_look(tour, rig, "guide-up");
    rig_press(rig, phrase_with_number("up-{}", 90 * ui_settings(rig->ui)->turns).text);
    tour_look(tour, rig, "guide-language");
    for (int i = 0; i < COUNT(stops); i++) {
        stick_press(rig, stops[i][0]);
        tour_look(tour, rig, stops[i][1]);
        if (strcmp(stops[i][1], "guide-pin") == 0)
            fail_to_store_pin(tour, rig);
    }
}
