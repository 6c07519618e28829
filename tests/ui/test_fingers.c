#include "support/rig.h"

enum { APART_MS = 60 }; /* contacts that land sooner after each other are a hand */

static const char TWO_MEN[] = "B:W30:B9,11";
static const char MOVED[] = "W:W30:B9,15";

static Point beside(const Rig *rig, int square, float across, float down)
{
    Point centre = rig_square(rig, square);
    float size = (float)rig_board(rig)->squares[0].width;
    return (Point){centre.x + (int)(across * size), centre.y + (int)(down * size)};
}

TEST(a_piece_lifts_as_the_finger_lands_and_stays_up_when_tapped_again)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_down(rig, 0, rig_square(rig, 11));
    assert_int_equal(rig_board(rig)->marks, draughts_only(15) | draughts_only(16));
    rig_up(rig, 0, rig_square(rig, 11));
    rig_tap(rig, 11);
    assert_int_equal(rig_board(rig)->picked, 11);
}

TEST(taps_and_drags_mix)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_tap(rig, 9);
    rig_drag(rig, 11, 15);
    assert_fen(rig, MOVED);
    rig_drag_to(rig, 30, beside(rig, 30, 0.3F, 0));
    rig_tap(rig, 26);
    assert_fen(rig, "B:W26:B9,15");
}

TEST(near_misses_count_and_far_ones_do_not)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_drag_to(rig, 11, beside(rig, 15, 0, -1.1F));
    assert_fen(rig, TWO_MEN);
    rig_drag_to(rig, 11, beside(rig, 15, 0, -0.85F));
    assert_fen(rig, MOVED);
    rig_tap_at(rig, beside(rig, 30, 0.6F, 0));
    rig_tap_at(rig, beside(rig, 26, 0, 0.6F));
    assert_fen(rig, "B:W26:B9,15");
}

TEST(a_flick_with_no_motion_reported_still_plays)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_down(rig, 0, rig_square(rig, 11));
    rig_drop(rig, 0, rig_square(rig, 15));
    assert_fen(rig, MOVED);
}

TEST(a_drop_off_the_board_glides_back)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_drag_to(rig, 11, rect_centre(rig_item(rig, "menu")->rect));
    assert_true(rig_board(rig)->busy);
    assert_null(rig_frame(rig)->dialog);
    rig_settle(rig);
    assert_fen(rig, TWO_MEN);
}

TEST(a_hand_resting_on_any_square_changes_nothing)
{
    for (int square = 1; square <= draughts_square_count(DRAUGHTS_ENGLISH); square++) {
        for (int lands_first = 0; lands_first < 2; lands_first++) {
            Rig *rig = rig_play("two", TWO_MEN);
            if (!lands_first)
                rig_tap(rig, 11);
            rig_down(rig, 7, rig_square(rig, square));
            rig_move(rig, 7, beside(rig, square, 0.15F, 0));
            rig_wait(rig, 400);
            if (lands_first)
                rig_tap(rig, 11);
            rig_tap(rig, 15);
            rig_wait(rig, 300); /* the slip might have become a drag */
            rig_up(rig, 7, rig_square(rig, square));
            assert_fen(rig, MOVED);
            assert_int_equal(rig_board(rig)->picked, 0);
        }
    }
}

TEST(a_resting_hand_that_lifts_does_not_change_the_choice)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_down(rig, 1, rig_square(rig, 9));
    rig_wait(rig, APART_MS);
    rig_down(rig, 2, rig_square(rig, 16));
    rig_wait(rig, APART_MS);
    rig_tap(rig, 11);
    rig_up(rig, 1, rig_square(rig, 9));
    rig_up(rig, 2, rig_square(rig, 16));
    rig_wait(rig, 500);
    rig_down(rig, 3, rig_square(rig, 9));
    rig_wait(rig, 3000);
    rig_up(rig, 3, rig_square(rig, 9));
    assert_int_equal(rig_board(rig)->picked, 11);
    assert_fen(rig, TWO_MEN);
}

TEST(a_second_finger_cannot_steal_or_cancel_a_drag)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_down(rig, 1, rig_square(rig, 11));
    rig_move(rig, 1, rig_square(rig, 19));
    rig_wait(rig, APART_MS);
    rig_tap(rig, 9);
    rig_tap(rig, 16);
    rig_drag(rig, 9, 13);
    rig_press(rig, "menu");
    assert_int_equal(rig_board(rig)->picked, 11);
    rig_drop(rig, 1, rig_square(rig, 15));
    assert_fen(rig, MOVED);
}

TEST(a_sleeve_that_carried_a_piece_off_gives_way)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_down(rig, 1, rig_square(rig, 9));
    rig_move(rig, 1, rig_square(rig, 13));
    rig_wait(rig, 3000);
    rig_drag(rig, 11, 15);
    rig_drop(rig, 1, rig_square(rig, 13));
    assert_fen(rig, MOVED);
}

TEST(a_long_pause_in_a_drag_does_not_lose_the_move)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_down(rig, 1, rig_square(rig, 11));
    rig_move(rig, 1, rig_square(rig, 19));
    rig_wait(rig, 3000);
    rig_tap(rig, 9);
    rig_move(rig, 1, rig_square(rig, 15));
    rig_drop(rig, 1, rig_square(rig, 15));
    assert_fen(rig, MOVED);
}

TEST(touches_that_never_end_block_nothing)
{
    Rig *rig = rig_play("two", TWO_MEN);
    for (FingerId stuck = 100; stuck < 200; stuck++)
        rig_down(rig, stuck,
                 stuck % 2 ? rig_square(rig, 9) : rect_centre(rig_item(rig, "menu")->rect));
    rig_wait(rig, APART_MS);
    rig_drag(rig, 11, 15);
    rig_press(rig, "undo");
    assert_fen(rig, TWO_MEN);
}

TEST(lost_fingers_and_resizes_drop_a_drag)
{
    const Event losses[] = {{.kind = EVENT_FINGERS_LOST},
                            {.kind = EVENT_RESIZE, .width = 800, .height = 480}};
    for (int i = 0; i < COUNT(losses); i++) {
        Rig *rig = rig_play("two", TWO_MEN);
        rig_down(rig, 1, rig_square(rig, 11));
        rig_move(rig, 1, rig_square(rig, 15));
        rig_send(rig, losses[i]);
        rig_drop(rig, 1, rig_square(rig, 15));
        assert_fen(rig, TWO_MEN);
        rig_drag(rig, 11, 15);
        assert_fen(rig, MOVED);
    }
}

TEST(a_button_acts_on_release_and_sliding_off_cancels)
{
    Rig *rig = rig_play("two", TWO_MEN);
    Point menu = rect_centre(rig_item(rig, "menu")->rect);
    rig_down(rig, 1, menu);
    assert_null(rig_frame(rig)->dialog);
    rig_drop(rig, 1, (Point){5, 5});
    assert_null(rig_frame(rig)->dialog);
    rig_tap_at(rig, menu);
    assert_string_equal(rig_frame(rig)->dialog, "menu");
}

TEST(a_hand_resting_on_undo_does_not_press_it_by_lifting)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_moves(rig, "11-15");
    Point undo = rect_centre(rig_item(rig, "undo")->rect);
    rig_down(rig, 1, undo);
    rig_wait(rig, 1000);
    rig_moves(rig, "30-26");
    rig_up(rig, 1, undo);
    assert_fen(rig, "B:W26:B9,15");
}

/* Part of the way from the middle of square 11 to that of 15. */
static Point towards_15(const Rig *rig, float part)
{
    return point_between(rig_square(rig, 11), rig_square(rig, 15), part);
}

TEST(a_hand_that_slips_on_a_piece_blocks_no_finger_and_no_button)
{
    for (int button = 0; button < 2; button++) {
        Rig *rig = rig_play("two", TWO_MEN);
        rig_down(rig, 1, beside(rig, 9, 0, -0.4F));
        rig_move(rig, 1, beside(rig, 9, 0, -0.6F));
        rig_wait(rig, APART_MS);
        if (button) {
            rig_press(rig, "menu");
            rig_wait(rig, 700);
            assert_non_null(rig_frame(rig)->dialog);
        } else {
            rig_drag(rig, 11, 15);
            rig_wait(rig, 700);
            assert_fen(rig, MOVED);
        }
    }
}

TEST(a_tap_that_rolls_or_a_hand_that_slips_and_lifts_plays_no_move)
{
    static const struct {
        float from, to;
        Millis rest;
    } slips[] = {{0.3F, 0.55F, 0}, {0.42F, 0.52F, 30000}, {0.2F, 0.58F, 30000}};
    for (int i = 0; i < COUNT(slips); i++) {
        Rig *rig = rig_play("two", TWO_MEN);
        rig_down(rig, 1, towards_15(rig, slips[i].from));
        rig_move(rig, 1, towards_15(rig, slips[i].to));
        rig_wait(rig, slips[i].rest);
        rig_drop(rig, 1, towards_15(rig, slips[i].to));
        assert_fen(rig, TWO_MEN);
        assert_int_equal(rig_board(rig)->picked, 11);
        assert_notice(rig, "marked square");
    }
}

TEST(a_short_drag_over_the_corner_plays)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_down(rig, 1, towards_15(rig, 0.3F));
    rig_drop(rig, 1, towards_15(rig, 0.7F));
    assert_fen(rig, MOVED);
}

static void hold(Rig *rig, Point at, Millis duration)
{
    rig_down(rig, 1, at);
    rig_wait(rig, duration);
    rig_up(rig, 1, at);
}

TEST(slow_taps_count)
{
    Rig *rig = rig_play("two", TWO_MEN);
    hold(rig, rig_square(rig, 30), 3500);
    assert_notice(rig, "turn");
    rig_tap(rig, 9);
    hold(rig, rig_square(rig, 11), 2300);
    hold(rig, rig_square(rig, 15), 3500);
    assert_fen(rig, MOVED);
    hold(rig, rect_centre(rig_item(rig, "undo")->rect), 3500);
    assert_fen(rig, TWO_MEN);
}

TEST(a_long_rest_on_a_marked_square_or_a_button_does_nothing)
{
    Rig *rig = rig_play("two", TWO_MEN);
    rig_tap(rig, 11);
    hold(rig, rig_square(rig, 15), 4500);
    assert_fen(rig, TWO_MEN);
    rig_wait(rig, 200);
    rig_tap(rig, 15);
    hold(rig, rect_centre(rig_item(rig, "undo")->rect), 4500);
    assert_fen(rig, MOVED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_lifts_as_the_finger_lands_and_stays_up_when_tapped_again),
        cmocka_unit_test(taps_and_drags_mix),
        cmocka_unit_test(near_misses_count_and_far_ones_do_not),
        cmocka_unit_test(a_flick_with_no_motion_reported_still_plays),
        cmocka_unit_test(a_drop_off_the_board_glides_back),
        cmocka_unit_test(a_hand_resting_on_any_square_changes_nothing),
        cmocka_unit_test(a_resting_hand_that_lifts_does_not_change_the_choice),
        cmocka_unit_test(a_second_finger_cannot_steal_or_cancel_a_drag),
        cmocka_unit_test(a_sleeve_that_carried_a_piece_off_gives_way),
        cmocka_unit_test(a_long_pause_in_a_drag_does_not_lose_the_move),
        cmocka_unit_test(touches_that_never_end_block_nothing),
        cmocka_unit_test(lost_fingers_and_resizes_drop_a_drag),
        cmocka_unit_test(a_button_acts_on_release_and_sliding_off_cancels),
        cmocka_unit_test(a_hand_resting_on_undo_does_not_press_it_by_lifting),
        cmocka_unit_test(a_hand_that_slips_on_a_piece_blocks_no_finger_and_no_button),
        cmocka_unit_test(a_tap_that_rolls_or_a_hand_that_slips_and_lifts_plays_no_move),
        cmocka_unit_test(a_short_drag_over_the_corner_plays),
        cmocka_unit_test(slow_taps_count),
        cmocka_unit_test(a_long_rest_on_a_marked_square_or_a_button_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
