/* The tour's walk through the USB stick's tasks, and the home screen with a logo. */
#include "support/panel.h"
#include "support/stick.h"
#include "support/tour.h"

static void visit(const Tour *tour, Rig *rig, const char *presses, const char *name)
{
    rig_press(rig, presses);
    rig_skip(rig, 400); /* or a later touch might be the rest of a double tap */
    stick_answer(rig, MACHINE_DONE);
    if (name)
        tour->look(rig, name, tour->context);
}

static void tour_failures(const Tour *tour, Rig *rig)
{
    rig_press(rig, "stick-restore");
    tour->look(rig, "stick-working", tour->context);
    for (MachineResult result = MACHINE_UNAVAILABLE; result < MACHINE_RESULTS; result++) {
        if (!tour->every_notice && result != MACHINE_UNREADABLE)
            continue;
        stick_answer(rig, result);
        tour->look(rig, "stick-failed", tour->context);
        rig_press(rig, "stick-again");
    }
    stick_answer_with(rig, (Bytes){0});
    tour->look(rig, "stick-empty", tour->context);
}

void tour_stick(const Tour *tour, Rig *rig)
{
    static const char *const stops[][2] = {{"owner-usb", "stick"},
                                           {"stick-save-setup", "stick-saved"},
                                           {"cancel stick-load-setup", "stick-files"},
                                           {"stick-file", "stick-set-up"},
                                           {"cancel owner-back stick-report", "stick-years"},
                                           {"owner-back stick-club", "stick-club"},
                                           {"stick-choose", NULL},
                                           {"stick-file", "stick-club-read"},
                                           {"cancel owner-back stick-logo stick-choose", NULL},
                                           {"stick-file", "stick-logo-read"},
                                           {"confirm", NULL},
                                           {"cancel stick-logo", "stick-logo"}};
    for (int day = 0; day < 600; day += 9)
        counts_add(ui_counts(rig->ui), RIG_FIRST_DAY - day, day % KINDS, day * day % 701);
    DraughtsPosition start = draughts_start_position(DRAUGHTS_ENGLISH);
    DraughtsGame *game = draughts_game_new(&start, 0);
    draughts_game_resign(game, CHECKERS_RED);
    assert_true(archive_add(ui_archive(rig->ui), &(GameRecord){.game = game}));
    draughts_game_free(game);
    rig_skip(rig, 1000);
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    visit(tour, rig, "owner-counts previous", "counts-months");
    visit(tour, rig, "by-year", "counts-years");
    rig_press(rig, "owner-back");
    for (int i = 0; i < COUNT(stops); i++)
        visit(tour, rig, stops[i][0], stops[i][1]);
    rig_press(rig, "owner-back");
    tour_failures(tour, rig);
    visit(tour, rig, "owner-close", "home-logo");
    ui_set_logo(rig->ui, stick_sample_logo(60, 10));
    rig_skip(rig, 1);
    tour->look(rig, "home-wide-logo", tour->context);
}
