#include "support/rig.h"

static Rig *play_with_clocks(const char *settings, const char *options)
{
    Rig *rig = rig_open(settings, 1920, 1080);
    rig_press(rig, phrase_with("play-two clock {} clock-3", options).text);
    rig_wait(rig, 500);
    rig_drag(rig, 11, 15);
    return rig;
}

static void assert_clocks(Rig *rig, const char *red, const char *white)
{
    SeatId before = rig->seat;
    rig->seat = SEAT_NEAR;
    assert_string_equal(rig_text(rig, "clock-red"), red);
    rig->seat = rig_is_table(rig) ? SEAT_FAR : SEAT_NEAR;
    assert_string_equal(rig_text(rig, "clock-white"), white);
    rig->seat = before;
}

TEST(an_increment_comes_with_each_move_and_goes_with_its_undo)
{
    Rig *rig = play_with_clocks("", "increment increment");
    rig_wait(rig, 20000);
    rig_drag(rig, 24, 20);
    assert_clocks(rig, "3:00", "2:45");
    rig_wait(rig, 10000);
    rig_press(rig, "undo");
    assert_clocks(rig, "3:00", "2:40");
}

TEST(a_pause_stops_the_clock_and_the_board_and_is_stored)
{
    for (int table = 0; table < 2; table++) {
        Rig *rig = play_with_clocks(table ? "layout=table" : "", "");
        rig_wait(rig, 10000);
        rig_press(rig, "pause");
        rig_wait(rig, 200000);
        rig_drag(rig, 24, 20);
        assert_int_equal(rig_board(rig)->position.turn, CHECKERS_WHITE);
        assert_true(ui_saved_game(rig->ui).clock_paused);
        rig->seat = table ? SEAT_FAR : SEAT_NEAR;
        rig_press(rig, "cancel");
        assert_null(rig_frame(rig)->dialog);
        rig_wait(rig, 10000);
        assert_clocks(rig, "3:00", "2:40");
    }
}

TEST(being_asked_for_an_undo_costs_no_time)
{
    for (int allowed = 0; allowed < 2; allowed++) {
        Rig *rig = play_with_clocks("layout=table", "");
        rig_wait(rig, 10000);
        rig_press(rig, "undo");
        rig_wait(rig, 200000);
        rig->seat = SEAT_FAR;
        rig_press(rig, allowed ? "accept" : "decline");
        rig_wait(rig, 5000);
        assert_clocks(rig, "3:00", allowed ? "3:00" : "2:45");
    }
}

TEST(asking_does_not_stop_the_askers_own_clock)
{
    Rig *rig = play_with_clocks("layout=table", "");
    rig->seat = SEAT_FAR;
    rig_press(rig, "menu offer-draw confirm");
    rig_wait(rig, 30000);
    rig_press(rig, "cancel");
    assert_clocks(rig, "3:00", "2:30");
}

TEST(reading_the_rules_hides_nothing_of_the_other_player)
{
    for (int portrait = 0; portrait < 2; portrait++) {
        Rig *rig = play_with_clocks(portrait ? "layout=table;rotate=90" : "layout=table", "");
        rig_press(rig, "menu rules");
        rig->seat = SEAT_FAR;
        assert_true(rig_item(rig, "clock-white") && rig_item(rig, "menu"));
    }
}

TEST(a_clean_stop_keeps_the_time_spent_on_the_turn)
{
    Rig *rig = play_with_clocks("", "");
    rig_wait(rig, 50000);
    rig_restart(rig);
    assert_int_equal(ui_saved_game(rig->ui).clock_ms[CHECKERS_WHITE], 130000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_increment_comes_with_each_move_and_goes_with_its_undo),
        cmocka_unit_test(a_pause_stops_the_clock_and_the_board_and_is_stored),
        cmocka_unit_test(being_asked_for_an_undo_costs_no_time),
        cmocka_unit_test(asking_does_not_stop_the_askers_own_clock),
        cmocka_unit_test(reading_the_rules_hides_nothing_of_the_other_player),
        cmocka_unit_test(a_clean_stop_keeps_the_time_spent_on_the_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
