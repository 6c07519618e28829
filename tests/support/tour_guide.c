/* The tour's walk through the first-start guide. No aid can have been chosen by then. */
#include "support/panel.h"
#include "support/tour.h"
#include "support/wall_clock.h"

void tour_guide(const Tour *tour)
{
    static const char *const stops[][2] = {
        {"guide-next", "guide-layout"},
        {"guide-next", "guide-clock"},
        {"guide-next", "guide-pin"},
        {"pin-1 pin-2 pin-3 pin-4 pin-enter pin-1 pin-2 pin-3 pin-4 pin-enter", "guide-backup"},
        {"guide-new key key", "guide-name"},
        {"guide-next", "guide-hours"},
        {"hours-six-days guide-back hours-other", "guide-week"},
        {"guide-next", "guide-done"}};
    if (tour->aids)
        return;
    Rig *rig =
        rig_open(phrase_with("guide=yes;{}", tour->settings).text, tour->width, tour->height);
    wall_clock_fit(rig, CLOCK_UNSET);
    rig->skips_damage_check = true;
    rig_skip(rig, 1000);
    tour->look(rig, "guide-touch", tour->context);
    panel_tap_targets(rig, &CALIBRATION_NONE, 0);
    rig_skip(rig, 1000);
    tour->look(rig, "guide-up", tour->context);
    rig_press(rig, phrase_with_number("up-{}", 90 * ui_settings(rig->ui)->turns).text);
    tour->look(rig, "guide-language", tour->context);
    for (int i = 0; i < COUNT(stops); i++) {
        rig_press(rig, stops[i][0]);
        tour->look(rig, stops[i][1], tour->context);
    }
}
