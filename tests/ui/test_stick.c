/* The USB stick's page and the page of counts, as the owner sees them. */
#include "support/owner.h"
#include "support/panel.h"
#include "support/stick.h"
#include "support/stored.h"

static Rig *sign_in(const char *settings)
{
    stick_fill();
    return owner_arrive(settings, 1920, 1080);
}

static void carry_out(Rig *rig, const char *presses)
{
    rig_press(rig, presses);
    assert_non_null(rig_item(rig, "stick-working"));
    stick_answer(rig, RESULT_DONE);
}

static const char *written(void)
{
    return (const char *)stick_newest().data;
}

TEST(with_no_pin_there_is_no_way_to_a_stick)
{
    Rig *rig = sign_in("");
    assert_non_null(rig_item(rig, "owner-usb"));
    rig_press(rig, "owner-pin");
    panel_type_pin(rig, &CALIBRATION_NONE, "2468");
    rig_press(rig, "pin-remove confirm owner-back");
    assert_null(rig_item(rig, "owner-usb"));
    rig_press(rig, "group-table");
    assert_null(rig_item(rig, "owner-logo"));
    rig_press(rig, "owner-back group-learning");
    assert_null(rig_item(rig, "owner-club"));
}

TEST(a_club_file_with_no_good_game_is_refused_with_its_fault)
{
    Rig *rig = sign_in("");
    stick_put_text("club.pdn", "\n\n1. 11-20 *");
    stick_press(rig, "owner-usb stick-club stick-choose stick-file");
    assert_string_equal(rig_text(rig, "stick-message"), "Nothing was changed");
    assert_contains(rig_text(rig, "stick-detail"), "line 3");
    assert_null(rig_item(rig, "confirm"));
}

TEST(a_logo_is_shown_at_home_until_it_is_removed)
{
    Rig *rig = sign_in("");
    carry_out(rig, "group-table owner-logo stick-choose");
    carry_out(rig, "stick-file");
    rig_press(rig, "confirm cancel owner-close");
    assert_non_null(rig_item(rig, "logo"));
    rig_restart(rig);
    assert_non_null(rig_item(rig, "logo"));
    rig_skip(rig, 1000);
    panel_sign_in(rig, &CALIBRATION_NONE, "2468");
    rig_press(rig, "owner-usb stick-logo stick-remove confirm");
    rig_press(rig, "owner-close");
    assert_null(rig_item(rig, "logo"));
}

TEST(an_ordinary_monitor_has_room_for_the_logo_however_it_stands)
{
    static const char *const ways[] = {"", "rotate=90", "layout=table", "layout=table;rotate=90"};
    for (int i = 0; i < 2 * COUNT(ways); i++) {
        Rig *rig = rig_open(phrase_with("venue=Riverside;{}", ways[i / 2]).text,
                            i % 2 ? 1920 : 1350, 1080);
        stored_set_logo(rig, stick_sample_logo(20, 20));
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
    stored_add_count(rig, day_of((Date){2026, 3, 1}), KIND_TWO, 5);
    stored_add_count(rig, day_of((Date){2026, 4, 1}) - 1, KIND_PUZZLE, 7);
    stored_add_count(rig, day_of((Date){2026, 12, 1}), KIND_LESSON, 2);
    stored_add_count(rig, RIG_FIRST_DAY, KIND_FIRST_LEVEL + CHECKERS_HARD, 3);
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
    owner_press(rig, "stick-year", "2026");
    stick_answer(rig, RESULT_DONE);
    assert_contains(stick_newest_name(), "Checkers __title__.. 2026 (2027-01-04 12.");
    const char *page = written();
    assert_contains(page, "<p>&#60;script&#62;&#38;&#34;&#39; · &#60;/title&#62;/..</p>");
    assert_null(strstr(page, "<script"));
    assert_contains(page, "<b>5</b>Games played");
    assert_contains(page, "<th>March<td>5<td>0<td>7<td>0<td>12\n");
    assert_contains(page, "<th>Total<td>5<td>0<td>7<td>2<td>14\n");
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
    carry_out(rig, "owner-usb stick-games");
    assert_contains(stick_newest_name(), "Checkers Up 2027");
    const char *pdn = written();
    assert_contains(pdn, "1. 9-13 \\\\ · Up\"]");
    DraughtsPdnReader *reader = draughts_pdn_open(pdn, strlen(pdn), DRAUGHTS_ENGLISH, NULL);
    const DraughtsPdnRecord *record = draughts_pdn_next(reader);
    assert_string_equal(move_text(draughts_game_move_at(record->game, 0)).text, "14x23");
    assert_null(draughts_pdn_next(reader));
    draughts_pdn_close(reader);
}

TEST(a_long_file_of_club_games_is_counted_whole)
{
    enum { GAMES = CLUB_MAX + 5 };
    static const char GAME[] = "1. 11-15 *\n";
    char pdn[GAMES * sizeof GAME];
    for (size_t i = 0; i < GAMES; i++)
        memcpy(pdn + i * strlen(GAME), GAME, sizeof GAME);
    Rig *rig = sign_in("");
    stick_put_text("club.pdn", pdn);
    carry_out(rig, "owner-usb stick-club stick-choose");
    carry_out(rig, "stick-file");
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
        rig_edit_file(rig, "table_name", names[i][0]);
        add_use(rig);
        carry_out(rig, "owner-usb stick-counts");
        assert_contains(
            written(),
            phrase_with("\r\n\"Café\",{},2026-03-31,day,puzzle,7\r\n", names[i][1]).text);
    }
}

TEST(where_the_comma_is_the_decimal_mark_semicolons_part_the_columns)
{
    Rig *rig = sign_in("venue=Café, Bar;table_name=Oben;language=de");
    add_use(rig);
    carry_out(rig, "owner-usb stick-counts");
    assert_contains(written(), "venue;table;date;period;kind;count\r\n");
    assert_contains(written(), "\r\n\"Café, Bar\";\"Oben\";2026-03-31;day;puzzle;7\r\n");
}

TEST(the_report_asks_for_its_year_even_on_a_new_table)
{
    Rig *rig = sign_in("");
    rig_press(rig, "owner-usb stick-report");
    assert_null(ui_effects(rig->ui).request);
    assert_string_equal(rig_text(rig, "stick-year"), "2027");
}

TEST(play_while_the_clock_is_in_doubt_is_counted_under_no_day)
{
    stick_empty();
    Rig *rig = rig_open("pin=2468", 1920, 1080);
    ui_set_machine(rig->ui, &(MachineFacts){.clock = CLOCK_UNSET});
    rig_press(rig, "play-two");
    rig_moves(rig, "11-15");
    rig_press(rig, "menu new-game confirm");
    ui_set_machine(rig->ui, &(MachineFacts){.clock = CLOCK_TRUSTED});
    owner_sign_in(rig);
    rig_press(rig, "owner-counts");
    assert_string_equal(rig_text(rig, "chart-total"), "0 0 0 0 0 0 0 0 0 0 0 0");
    assert_contains(rig_text(rig, "undated"), "in doubt: 1");
    carry_out(rig, "owner-back owner-usb stick-counts");
    assert_contains(written(), "\",,unknown,two,1\r\n");
}

static Rig *choose_days_to_clear(void)
{
    Rig *rig = sign_in("");
    for (int days_ago = 0; days_ago < 4; days_ago++)
        stored_add_play(rig, RIG_FIRST_DAY - days_ago, 1 << days_ago);
    rig_press(rig, "owner-counts by-day clear-days");
    owner_press(rig, "day", "3");
    owner_press(rig, "day", "2");
    rig_press(rig, "dates-done");
    return rig;
}

TEST(a_range_of_days_is_cleared_after_a_question_that_names_the_cost)
{
    Rig *rig = choose_days_to_clear();
    assert_contains(rig_text(rig, "dialog-text"), "6 games counted, 6 kept");
    rig_press(rig, "cancel");
    assert_totals(rig, 15, 15);
    rig = choose_days_to_clear();
    rig_press(rig, "confirm");
    assert_string_equal(rig_text(rig, "dialog-title"), "These days are cleared");
    rig_press(rig, "cancel");
    assert_string_equal(rig_text(rig, "chart-total"), "0 0 0 0 0 0 0 0 0 0 8 0 0 1");
    assert_totals(rig, 9, 9);
    rig->holds_answers = true; /* the years have been read ahead, and again since the clearing */
    rig_press(rig, "by-year");
    assert_string_equal(rig_text(rig, "chart-total"), "0 0 0 0 0 0 0 0 0 9");
}

TEST(days_that_the_disk_does_not_clear_are_not_called_cleared)
{
    Rig *rig = choose_days_to_clear();
    rig->disk.fails = true;
    rig_press(rig, "confirm");
    assert_string_equal(rig_text(rig, "dialog-title"), "Nothing was changed");
    assert_totals(rig, 15, 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_pin_there_is_no_way_to_a_stick),
        cmocka_unit_test(a_club_file_with_no_good_game_is_refused_with_its_fault),
        cmocka_unit_test(a_logo_is_shown_at_home_until_it_is_removed),
        cmocka_unit_test(an_ordinary_monitor_has_room_for_the_logo_however_it_stands),
        cmocka_unit_test(what_is_locked_cannot_be_loaded),
        cmocka_unit_test(use_is_shown_by_month_year_and_day),
        cmocka_unit_test(the_report_has_the_chosen_years_figures_and_names_as_text),
        cmocka_unit_test(the_kept_games_are_exported_as_pdn_that_reads_back),
        cmocka_unit_test(a_long_file_of_club_games_is_counted_whole),
        cmocka_unit_test(no_name_becomes_a_formula_or_a_second_cell),
        cmocka_unit_test(where_the_comma_is_the_decimal_mark_semicolons_part_the_columns),
        cmocka_unit_test(the_report_asks_for_its_year_even_on_a_new_table),
        cmocka_unit_test(play_while_the_clock_is_in_doubt_is_counted_under_no_day),
        cmocka_unit_test(a_range_of_days_is_cleared_after_a_question_that_names_the_cost),
        cmocka_unit_test(days_that_the_disk_does_not_clear_are_not_called_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
