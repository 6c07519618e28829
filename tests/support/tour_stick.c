/* The tour's walk through the USB stick's tasks, and the home screen with a logo. */
#include "support/panel.h"
#include "support/stick.h"
#include "support/stored.h"
#include "support/tour.h"

static void visit(const Tour *tour, Rig *rig, const char *presses, const char *name)
{
    stick_press(rig, presses);
    rig_skip(rig, 400); /* or a later touch might be the rest of a double tap */
    if (name)
        tour_look(tour, rig, name);
}

static void tour_failures(const Tour *tour, Rig *rig)
{
    rig_press(rig, "stick-restore");
    tour_look(tour, rig, "stick-working");
    for (JobResult result = RESULT_UNAVAILABLE; result < JOB_RESULTS; result++) {
        if (!tour->every_notice && result != RESULT_UNREADABLE)
            continue;
        stick_answer(rig, result);
        tour_look(tour, rig, "stick-failed");
        rig_press(rig, "stick-again");
    }
    stick_empty();
    stick_answer(rig, RESULT_DONE);
    tour_look(tour, rig, "stick-empty");
}

static void add_past(Rig *rig)
{
    CountRow rows[67];
    for (int i = 0, day = 0; i < COUNT(rows); i++, day += 9)
        rows[i] = (CountRow){RIG_FIRST_DAY - day, false, day % KINDS, day * day % 701};
    stored_add_counts(rig, rows, COUNT(rows));
    stored_add_play(rig, RIG_FIRST_DAY, 1);
}

static void tour_backups(const Tour *tour, Rig *rig)
{
    static const char *const stops[][2] = {{"stick-restore", "stick-files"},
                                           {"stick-file", "stick-whose"},
                                           {"backup-own part-other", "stick-backup-parts"},
                                           {"confirm", "stick-restored"},
                                           {"cancel", "stick-with-undo"},
                                           {"stick-undo", "stick-undo"},
                                           {"confirm", "stick-undone"},
                                           {"cancel stick-save", "stick-backup-saved"},
                                           {"cancel stick-restore stick-file", "stick-backup-same"},
                                           {"cancel owner-back stick-report", "stick-years"},
                                           {"all-tables", "stick-years-all"}};
    for (int i = 0; i < COUNT(stops); i++)
        visit(tour, rig, stops[i][0], stops[i][1]);
    stick_empty();
    stick_put_text("Riverside.ckbackup", "");
    visit(tour, rig, "stick-year", "stick-report-saved");
    stored_set_fact(rig, FACT_DAMAGE_AT, RIG_FIRST_DAY * 86400L);
    stored_set_fact(rig, FACT_DAMAGE_COST, LOST_RECORDS);
    visit(tour, rig, "cancel stick-save", "stick-backup-lacks");
    visit(tour, rig, "cancel", NULL);
}

/* In Windows-1251, with a long name, and with no tag for its rules. */
static void tour_club_questions(const Tour *tour, Rig *rig)
{
    stick_empty();
    stick_put_text("Club.pdn",
                   "[White \"\xCA\xEE\xE2\xE0\xEB\xE5\xE2\xE0 \xC0\xED\xED\xE0\"]"
                   "[Black \"\xD0\xEE\xE6\xE4\xE5\xF1\xF2\xE2\xE5\xED\xF1\xEA\xE8\xE9\"]"
                   "1. c3-d4 b6-a5 *");
    visit(tour, rig, "stick-club stick-choose stick-file", "stick-club-alphabet");
    visit(tour, rig, "stick-alphabet", "stick-club-rules");
    visit(tour, rig, "stick-rules cancel owner-back", NULL);
}

void tour_stick(const Tour *tour, Rig *rig)
{
    static const char *const stops[][2] = {{"owner-usb", "stick"},
                                           {"stick-load-setup stick-file", "stick-set-up"},
                                           {"cancel owner-back stick-save-setup", "stick-saved"},
                                           {"cancel stick-club", "stick-club"},
                                           {"stick-choose", NULL},
                                           {"stick-file", "stick-club-read"},
                                           {"cancel owner-back stick-logo stick-choose", NULL},
                                           {"stick-file", "stick-logo-read"},
                                           {"confirm", NULL},
                                           {"cancel stick-logo", "stick-logo"}};
    stick_fill();
    add_past(rig);
    rig_skip(rig, 1000);
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    visit(tour, rig, "owner-counts previous", "counts-months");
    visit(tour, rig, "by-year", "counts-years");
    rig_press(rig, "owner-back");
    for (int i = 0; i < COUNT(stops); i++)
        visit(tour, rig, stops[i][0], stops[i][1]);
    rig_press(rig, "owner-back");
    tour_backups(tour, rig);
    tour_club_questions(tour, rig);
    tour_failures(tour, rig);
    visit(tour, rig, "owner-close", "home-logo");
    stored_set_logo(rig, stick_sample_logo(60, 10));
    rig_skip(rig, 1);
    tour_look(tour, rig, "home-wide-logo");
}
