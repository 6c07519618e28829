/* The touch_calibration setting, and measuring it on the owner's screen. */
#include "support/panel.h"
#include "ui/editors/calibrator.h"

#include <math.h>

static const Calibration SHRUNK_AND_SKEWED = {{0.8, 0.05, 0.1}, {-0.04, 0.85, 0.12}};
static const Calibration HALF_OF_TWO_MONITORS = {{0.5, 0, 0}, {0, 1, 0}};

static SettingText stored(const Rig *rig)
{
    return setting_format(ui_settings(rig->ui), setting_find("touch_calibration"));
}

static Rig *open_page(const char *changes)
{
    Rig *rig = rig_open(phrase_with("pin=1234;{}", changes).text, 1920, 1080);
    panel_sign_in(rig, &CALIBRATION_NONE, "1234");
    rig_press(rig, "group-screen owner-calibrate");
    return rig;
}

static void assert_plays(Rig *rig, const Calibration *fault)
{
    panel_press(rig, fault, "owner-back owner-close play-two");
    panel_tap(rig, fault, rig_square(rig, 12));
    panel_tap(rig, fault, rig_square(rig, 16));
    assert_fen(rig, "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,16");
}

TEST(the_setting_reads_back_and_refuses_nonsense)
{
    static const char *const good[][2] = {{"None", "none"},
                                          {"1 0 0 0 1 0", "none"},
                                          {"0, -1, 1, 1, -0, 0", "0 -1 1 1 0 0"},
                                          {"-1 0 1 0 1 0 0 0 1", "-1 0 1 0 1 0"},
                                          {"1.02346 0 -0.01 0 2 -.5", "1.0235 0 -0.01 0 2 -0.5"}};
    static const char *const bad[] = {"",
                                      "1 0 0 0 1",
                                      "1 0 0 0 1 0 0",
                                      "1 0 0 0 1 0 1 0 1",
                                      "0 0 0 0 0 0",
                                      "1 1 0 1 1 0",
                                      "5 0 0 0 1 0",
                                      "1 0 0.6 0 1 0",
                                      "-1 0 0 0 1 0",
                                      "nan 0 0 0 1 0",
                                      "none 1",
                                      "1 0 inf 0 1 0",
                                      "1 0 0 0 1 0 x",
                                      "0.2 0 0.4 0 1 0"};
    const Setting *setting = setting_find("touch_calibration");
    Settings settings = settings_defaults();
    for (int i = 0; i < COUNT(good); i++) {
        assert_true(setting_parse(&settings, setting, good[i][0]));
        assert_string_equal(setting_format(&settings, setting).text, good[i][1]);
    }
    for (int i = 0; i < COUNT(bad); i++)
        if (setting_parse(&settings, setting, bad[i]))
            fail_msg("\"%s\" was taken", bad[i]);
}

TEST(every_orientation_is_mended_exactly_under_every_rotation)
{
    for (int i = 0; i < 4 * PANEL_ORIENTATIONS; i++) {
        Calibration fault = calibration_of_orientation(i / 4);
        Rig *rig = open_page(phrase_with_number("rotate={}", i % 4 * 90).text);
        assert_int_equal(panel_tap_targets(rig, &fault, 1), i < 4 ? 4 : 6);
        assert_string_equal(rig_frame(rig)->dialog, "calibrated");
        UnitPoint back = calibration_apply(&ui_settings(rig->ui)->calibration,
                                           calibration_apply(&fault, (UnitPoint){0.25, 0.125}));
        assert_true(back.x == 0.25 && back.y == 0.125);
        assert_plays(rig, &fault);
    }
}

TEST(a_stretched_or_skewed_panel_is_fitted_despite_clumsy_fingers)
{
    const Calibration faults[] = {SHRUNK_AND_SKEWED, HALF_OF_TWO_MONITORS};
    for (int i = 0; i < COUNT(faults); i++) {
        Rig *rig = open_page("rotate=90");
        assert_int_equal(panel_tap_targets(rig, &faults[i], 4), 6);
        UnitPoint corner = calibration_apply(&ui_settings(rig->ui)->calibration,
                                             calibration_apply(&faults[i], (UnitPoint){1, 1}));
        assert_true(hypot(corner.x - 1, corner.y - 1) < 0.02);
        assert_plays(rig, &faults[i]);
    }
}

TEST(a_calibration_that_is_no_longer_needed_goes)
{
    Calibration mirrored = calibration_of_orientation(1);
    Rig *rig = open_page("");
    panel_tap_targets(rig, &mirrored, 0);
    assert_string_equal(stored(rig).text, "-1 0 1 0 1 0");
    panel_press(rig, &mirrored, "again");
    panel_tap_targets(rig, &CALIBRATION_NONE, 0);
    assert_string_equal(stored(rig).text, "none");
}

static void assert_unchanged(Rig *rig)
{
    assert_string_equal(rig_frame(rig)->dialog, "not-calibrated");
    assert_string_equal(stored(rig).text, "none");
    assert_int_equal(rig->saves.settings, 0);
    assert_plays(rig, &CALIBRATION_NONE);
}

TEST(touches_that_no_panel_would_give_are_refused)
{
    static const Point nonsense[][MEASURING_TARGETS] = {
        {{100, 100}, {100, 100}, {100, 100}, {100, 100}},
        {{100, 100}, {300, 200}, {500, 300}, {700, 400}},
        {{288, 162}, {1632, 162}, {288, 918}, {1632, 918}},
        {{100, 100}, {200, 100}, {200, 200}, {100, 200}},
        {{288, 162}, {1632, 162}, {1400, 800}, {288, 918}}};
    for (int i = 0; i < COUNT(nonsense); i++) {
        Rig *rig = open_page("");
        for (int target = 0; target < MEASURING_TARGETS; target++)
            panel_tap(rig, &CALIBRATION_NONE, nonsense[i][target]);
        assert_unchanged(rig);
    }
}

TEST(a_check_that_is_missed_or_left_keeps_the_old_calibration)
{
    Calibration turned = calibration_of_orientation(5);
    for (int i = 0; i < 2 * CHECKING_TARGETS; i++) {
        Rig *rig = open_page("");
        for (int target = 0; target < MEASURING_TARGETS + i / 2; target++)
            panel_press(rig, &turned, "target");
        if (i % 2)
            rig_wait(rig, CALIBRATOR_TIMEOUT_MS);
        else
            panel_press(rig, &CALIBRATION_NONE, "target");
        assert_unchanged(rig);
    }
}

TEST(a_double_tap_or_a_long_press_counts_once)
{
    Calibration mirrored = calibration_of_orientation(1);
    Rig *rig = open_page("");
    for (int target = 0; target < MEASURING_TARGETS + CHECKING_TARGETS; target++) {
        Point at = rect_centre(rig_item(rig, "target")->rect);
        at.x = rig->window.width - 1 - at.x;
        rig_wait(rig, 500);
        if (target == 1) {
            rig_down(rig, 0, at);
            rig_wait(rig, 5000);
            rig_up(rig, 0, at);
        } else {
            rig_tap_at(rig, at);
            rig_tap_at(rig, at);
        }
    }
    assert_string_equal(rig_frame(rig)->dialog, "calibrated");
    assert_plays(rig, &mirrored);
}

TEST(a_mouse_is_not_calibrated)
{
    Rig *rig = rig_open("touch_calibration=-1 0 1 0 -1 1", 1920, 1080);
    Point at = rect_centre(rig_item(rig, "aids")->rect);
    rig_send(rig, (Event){.kind = EVENT_FINGER_DOWN, .at = at, .is_mouse = true});
    rig_send(rig, (Event){.kind = EVENT_FINGER_UP, .at = at, .is_mouse = true});
    assert_non_null(rig_item(rig, "contrast"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_setting_reads_back_and_refuses_nonsense),
        cmocka_unit_test(every_orientation_is_mended_exactly_under_every_rotation),
        cmocka_unit_test(a_stretched_or_skewed_panel_is_fitted_despite_clumsy_fingers),
        cmocka_unit_test(a_calibration_that_is_no_longer_needed_goes),
        cmocka_unit_test(touches_that_no_panel_would_give_are_refused),
        cmocka_unit_test(a_check_that_is_missed_or_left_keeps_the_old_calibration),
        cmocka_unit_test(a_double_tap_or_a_long_press_counts_once),
        cmocka_unit_test(a_mouse_is_not_calibrated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
