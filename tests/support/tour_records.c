/* The tour's walk through the records' warnings, clearing days, and changing the PIN. */
#include "support/owner.h"
#include "support/panel.h"
#include "support/stored.h"
#include "support/tour.h"

static const int64_t EVENING = (RIG_FIRST_DAY - 7) * 86400L + 80580; /* 28 December, 10:23 pm */

static void visit(const Tour *tour, Rig *rig, const char *presses, const char *name)
{
    rig_press(rig, presses);
    rig_skip(rig, 400); /* or a later touch might be the rest of a double tap */
    tour_look(tour, rig, name);
}

static void tour_clearing(const Tour *tour, Rig *rig)
{
    visit(tour, rig, "owner-counts by-day", "counts-undated");
    rig_press(rig, "clear-days month-before");
    owner_press(rig, "day", "23");
    owner_press(rig, "day", "28");
    visit(tour, rig, "", "clear-days");
    visit(tour, rig, "dates-done", "clear-days-asked");
    visit(tour, rig, "confirm", "clear-days-done");
    rig_press(rig, "cancel owner-back");
}

static void tour_pin(const Tour *tour, Rig *rig)
{
    visit(tour, rig, "owner-pin", "pin-present");
    panel_type_pin(rig, &CALIBRATION_NONE, "2468");
    visit(tour, rig, "", "pin-menu");
    rig_press(rig, "pin-change");
    panel_type_pin(rig, &CALIBRATION_NONE, "0000");
    visit(tour, rig, "", "pin-too-easy");
    rig->holds_answers = true;
    for (int i = 0; i < 2; i++)
        panel_type_pin(rig, &CALIBRATION_NONE, "1357");
    visit(tour, rig, "", "pin-storing");
    rig_answer(rig, RESULT_DISK_FAILED);
    rig->holds_answers = false;
    visit(tour, rig, "", "pin-not-stored");
    rig_press(rig, "owner-back");
}

/* Each in its longest words. */
static void tour_warnings(const Tour *tour, Rig *rig)
{
    stored_set_fact(rig, FACT_DAMAGE_AT, EVENING);
    stored_set_fact(rig, FACT_DAMAGE_COST, LOST_RECORDS | LOST_SETTINGS);
    stored_set_fact(rig, FACT_GOOD_UNTIL, EVENING - 86400);
    stored_set_fact(rig, FACT_BACKUP_AT, EVENING - 200 * 86400L);
    visit(tour, rig, "owner-health", "health-damage");
    stored_set_fact(rig, FACT_SAVE_FAILED_AT, EVENING);
    stored_set_fact(rig, FACT_SAVES_LOST, true);
    stored_set_fact(rig, FACT_WRONG_PINS, 12);
    stored_set_fact(rig, FACT_WRONG_PIN_AT, EVENING);
    rig_edit_file(rig, "sound", "yes");
    ui_set_health(rig->ui, (Health){true, true, true, true, true, .speaker = SPEAKER_FELL_BACK});
    ui_set_machine(rig->ui, &(MachineFacts){.has_helper = true, .clock = CLOCK_UNSET});
    visit(tour, rig, "", "health-all-warnings");
    for (int page = 1; !rig_item(rig, "health-settings"); page++) {
        assert_true(page < 4);
        visit(tour, rig, "more", "health-more-warnings");
    }
}

void tour_records(const Tour *tour, Rig *rig)
{
    const CountRow rows[] = {{RIG_FIRST_DAY - 12, false, KIND_FIRST_LEVEL, 1260},
                             {RIG_FIRST_DAY - 2, false, KIND_TWO, 140},
                             {NO_DAY, false, KIND_TWO, 1024}};
    stored_add_counts(rig, rows, COUNT(rows));
    stored_add_play(rig, RIG_FIRST_DAY - 10, 12);
    owner_sign_in(rig);
    tour_clearing(tour, rig);
    tour_pin(tour, rig);
    tour_warnings(tour, rig);
}
