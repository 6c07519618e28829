/* The USB stick's page and the page of counts, as the owner sees them. */
#include "storage/backup.h"
#include "storage/stored_club.h"
#include "support/panel.h"
#include "support/stick.h"

static Rig *sign_in(const char *settings)
{
    Rig *rig = rig_open(phrase_with("pin=2468;{}", settings).text, 1920, 1080);
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    return rig;
}

static void carry_out(Rig *rig, const char *presses)
{
    rig_press(rig, presses);
    assert_non_null(rig_item(rig, "stick-working"));
    stick_answer(rig, MACHINE_DONE);
}

/* What is being written, to be freed. */
static char *written(const Rig *rig)
{
    const MachineRequest *request = ui_effects(rig->ui).request;
    return strndup(request->data, request->size);
}

TEST(with_no_pin_there_is_no_way_to_a_stick)
{
    Rig *rig = sign_in("");
    assert_non_null(rig_item(rig, "owner-usb"));
    rig_press(rig, "owner-pin pin-remove confirm owner-back");
    assert_null(rig_item(rig, "owner-usb"));
    rig_press(rig, "group-table");
    assert_null(rig_item(rig, "owner-logo"));
    rig_press(rig, "owner-back group-learning");
    assert_null(rig_item(rig, "owner-club"));
}

TEST(a_restore_shows_what_it_is_and_changes_nothing_until_confirmed)
{
    Rig *rig = sign_in("layout=table;lock=hints");
    carry_out(rig, "owner-usb stick-restore");
    rig_press(rig, "next stick-file");
    assert_contains(ui_effects(rig->ui).request->name, "2027-01-07");
    stick_answer(rig, MACHINE_DONE);
    assert_string_equal(rig_text(rig, "stick-message"), "Riverside\n4 Jan 2027, 2:03\u00A0pm");
    assert_contains(rig_text(rig, "stick-detail"), "1 locked setting stays");
    assert_null(rig_item(rig, "owner-close"));
    rig_press(rig, "cancel");
    assert_null(ui_effects(rig->ui).request);
    carry_out(rig, "stick-file");
    carry_out(rig, "confirm");
    assert_string_equal(rig_text(rig, "stick-message"), "The backup is restored");
    assert_int_equal(ui_settings(rig->ui)->layout, LAYOUT_WALL);
}

TEST(a_restore_that_the_disk_stops_does_not_claim_that_nothing_changed)
{
    Rig *rig = sign_in("");
    carry_out(rig, "owner-usb stick-restore");
    carry_out(rig, "stick-file");
    rig_press(rig, "confirm");
    stick_answer(rig, MACHINE_DISK_FAILED);
    assert_string_equal(rig_text(rig, "stick-message"), "That did not work");
    assert_contains(rig_text(rig, "stick-detail"), "own disk");
}

static void assert_refused(Rig *rig, Bytes file, const char *words)
{
    stick_answer(rig, MACHINE_DONE);
    rig_press(rig, "stick-file");
    stick_answer_with(rig, file);
    assert_string_equal(rig_text(rig, "stick-message"), "Nothing was changed");
    assert_contains(rig_text(rig, "stick-detail"), words);
    assert_null(rig_item(rig, "confirm"));
    rig_press(rig, "stick-again");
}

TEST(a_wrong_file_is_named_for_what_it_is)
{
    Rig *rig = sign_in("");
    Backup backup = backup_begin(SCOPE_BACKUP, ui_settings(rig->ui), 0);
    Backup setup = backup_begin(SCOPE_SETUP, ui_settings(rig->ui), 0);
    Bytes cut = backup_pack(&backup);
    Bytes later = backup_pack(&backup);
    cut.size--;
    later.data[8]++;
    rig_press(rig, "owner-usb stick-restore");
    assert_refused(rig, cut, "damaged or cut short");
    assert_refused(rig, later, "later version");
    assert_refused(rig, backup_pack(&setup), "not a backup");
    assert_refused(rig, bytes_of_text(strdup("Dear Sir")), "not a backup");
    stick_answer(rig, MACHINE_TOO_LARGE);
    assert_contains(rig_text(rig, "stick-detail"), "16 MB");
    rig_press(rig, "cancel stick-club stick-choose");
    assert_refused(rig, bytes_of_text(stored_club_format("\n\n1. 11-20 *")), "line 3");
}

TEST(a_logo_is_shown_at_home_until_it_is_removed)
{
    Rig *rig = sign_in("");
    carry_out(rig, "group-table owner-logo stick-choose");
    carry_out(rig, "stick-file");
    carry_out(rig, "confirm");
    rig_press(rig, "cancel owner-close");
    assert_non_null(rig_item(rig, "logo"));
    rig_skip(rig, 1000);
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    carry_out(rig, "owner-usb stick-logo stick-remove confirm");
    rig_press(rig, "owner-close");
    assert_null(rig_item(rig, "logo"));
}

TEST(an_ordinary_monitor_has_room_for_the_logo_however_it_stands)
{
    static const char *const ways[] = {"", "rotate=90", "layout=table", "layout=table;rotate=90"};
    for (int i = 0; i < 2 * COUNT(ways); i++) {
        Rig *rig = rig_open(phrase_with("venue=Riverside;{}", ways[i / 2]).text,
                            i % 2 ? 1920 : 1350, 1080);
        ui_set_logo(rig->ui, stick_sample_logo(20, 20));
        rig_skip(rig, 1);
        assert_true(rig_item(rig, "logo") && rig_item(rig, "venue"));
    }
}

TEST(what_is_locked_cannot_be_loaded)
{
    Rig *rig = sign_in("lock=venue, pdn_file");
    rig_press(rig, "owner-usb");
    assert_false(rig_item(rig, "stick-logo")->action.kind);
    assert_false(rig_item(rig, "stick-club")->action.kind);
}

static void add_use(Rig *rig)
{
    Counts *counts = ui_counts(rig->ui);
    counts_add(counts, first_day_of(2026, 3), KIND_TWO, 5);
    counts_add(counts, first_day_of(2026, 4) - 1, KIND_PUZZLE, 7);
    counts_add(counts, first_day_of(2026, 12), KIND_LESSON, 2);
    counts_add(counts, RIG_FIRST_DAY, KIND_FIRST_LEVEL + CHECKERS_HARD, 3);
}

TEST(use_is_shown_by_month_year_and_day)
{
    Rig *rig = sign_in("");
    add_use(rig);
    rig_press(rig, "owner-counts");
    assert_string_equal(rig_text(rig, "chart-total"), "3 0 0 0 0 0 0 0 0 0 0 0");
    assert_false(rig_item(rig, "next")->action.kind);
    rig_press(rig, "previous");
    assert_string_equal(rig_text(rig, "chart-period"), "2026");
    assert_string_equal(rig_text(rig, "chart-row"), "0 0 5 0 0 0 0 0 0 0 0 0");
    assert_string_equal(rig_text(rig, "chart-total"), "0 0 12 0 0 0 0 0 0 0 0 2");
    assert_false(rig_item(rig, "previous")->action.kind);
    rig_press(rig, "by-year");
    assert_string_equal(rig_text(rig, "chart-total"), "0 0 0 0 0 0 0 0 14 3");
    rig_press(rig, "by-day previous previous");
    assert_string_equal(rig_text(rig, "chart-total"), "0 0 0 0 0 0 0 2 0 0 0 0 0 0");
}

TEST(the_report_has_the_chosen_years_figures_and_names_as_text)
{
    Rig *rig = sign_in("venue=<script>&\"';table_name=</title>/..");
    add_use(rig);
    rig_press(rig, "owner-usb stick-report");
    const Scene *scene = &rig_frame(rig)->scene;
    rig_press_at(rig, rect_centre(scene->items[scene->item_count - 1].rect));
    assert_contains(ui_effects(rig->ui).request->name, "Checkers __title__.. 2026 (2027-01-04 12.");
    char *page = written(rig);
    assert_contains(page, "<p>&#60;script&#62;&#38;&#34;&#39; · &#60;/title&#62;/..</p>");
    assert_null(strstr(page, "<script"));
    assert_contains(page, "<b>5</b>Games played");
    assert_contains(page, "<th>March<td>5<td>0<td>7<td>0<td>12\n");
    assert_contains(page, "<th>Total<td>5<td>0<td>7<td>2<td>14\n");
    free(page);
}

TEST(the_kept_games_are_exported_as_pdn_that_reads_back)
{
    Rig *rig = sign_in("venue=\"] 1. 9-13 \\;table_name=Up");
    rig_press(rig, "owner-usb");
    assert_null(rig_item(rig, "stick-games"));
    rig_start(rig, "two", "B:W18:B14");
    rig_moves(rig, "14x23");
    rig_skip(rig, 61000);
    rig_skip(rig, 26000);
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    rig_press(rig, "owner-usb stick-games");
    assert_contains(ui_effects(rig->ui).request->name, "Checkers Up 2027");
    char *pdn = written(rig);
    assert_contains(pdn, "1. 9-13 \\\\ · Up\"]");
    DraughtsPdnReader *reader = draughts_pdn_open(pdn, strlen(pdn), DRAUGHTS_ENGLISH, NULL);
    const DraughtsPdnRecord *record = draughts_pdn_next(reader);
    assert_string_equal(move_text(draughts_game_move_at(record->game, 0)).text, "14x23");
    assert_null(draughts_pdn_next(reader));
    draughts_pdn_close(reader);
    free(pdn);
}

TEST(a_long_file_of_club_games_is_counted_whole)
{
    enum { GAMES = CLUB_MOST + 5 };
    static const char GAME[] = "1. 11-15 *\n";
    char pdn[GAMES * sizeof GAME];
    for (size_t i = 0; i < GAMES; i++)
        memcpy(pdn + i * strlen(GAME), GAME, sizeof GAME);
    Rig *rig = sign_in("");
    carry_out(rig, "owner-usb stick-club stick-choose");
    rig_press(rig, "stick-file");
    stick_answer_with(rig, bytes_of_text(stored_club_format(pdn)));
    assert_string_equal(rig_text(rig, "stick-message"), "205 games");
    assert_contains(rig_text(rig, "stick-detail"), "first 200");
}

TEST(no_name_becomes_a_formula_or_a_second_cell)
{
    static const char *const names[][2] = {{"=1+1", "\"'=1+1\""},
                                           {"-2", "\"'-2\""},
                                           {"@A", "\"'@A\""},
                                           {"A;+1", "\"A;'+1\""},
                                           {"\"Ann\", Bo", "\"\"\"Ann\"\", Bo\""}};
    for (int i = 0; i < COUNT(names); i++) {
        Rig *rig = sign_in("venue=Café");
        Settings settings = *ui_settings(rig->ui);
        assert_true(setting_parse(&settings, setting_find("table_name"), names[i][0]));
        ui_set_settings(rig->ui, &settings, rig->now);
        add_use(rig);
        rig_press(rig, "owner-usb stick-counts");
        char *table = written(rig);
        assert_contains(
            table, phrase_with("\r\n\"Café\",{},2026-03-31,day,puzzle,7\r\n", names[i][1]).text);
        free(table);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_pin_there_is_no_way_to_a_stick),
        cmocka_unit_test(a_restore_shows_what_it_is_and_changes_nothing_until_confirmed),
        cmocka_unit_test(a_restore_that_the_disk_stops_does_not_claim_that_nothing_changed),
        cmocka_unit_test(a_wrong_file_is_named_for_what_it_is),
        cmocka_unit_test(a_logo_is_shown_at_home_until_it_is_removed),
        cmocka_unit_test(an_ordinary_monitor_has_room_for_the_logo_however_it_stands),
        cmocka_unit_test(what_is_locked_cannot_be_loaded),
        cmocka_unit_test(use_is_shown_by_month_year_and_day),
        cmocka_unit_test(the_report_has_the_chosen_years_figures_and_names_as_text),
        cmocka_unit_test(the_kept_games_are_exported_as_pdn_that_reads_back),
        cmocka_unit_test(a_long_file_of_club_games_is_counted_whole),
        cmocka_unit_test(no_name_becomes_a_formula_or_a_second_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
