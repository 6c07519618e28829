/* Changing, removing and setting the PIN on the owner's screen. */
#include "records/model/overrides.h"
#include "support/panel.h"

static const Calibration *const TRUE_PANEL = &CALIBRATION_NONE;

static Rig *open_page(const char *changes)
{
    Rig *rig = rig_open(phrase_with("pin=1234;{}", changes).text, 1280, 720);
    panel_sign_in(rig, TRUE_PANEL, "1234");
    rig_press(rig, "owner-pin");
    return rig;
}

TEST(a_pin_entered_twice_replaces_the_old_one)
{
    Rig *rig = open_page("");
    rig_press(rig, "pin-change pin-0 pin-9 pin-erase pin-0 pin-7");
    assert_false(rig_item(rig, "pin-enter")->action.kind);
    assert_string_equal(rig_text(rig, "dialog-text"), "•••");
    panel_type_pin(rig, TRUE_PANEL, "5");
    assert_string_equal(ui_settings(rig->ui)->pin, "1234");
    panel_type_pin(rig, TRUE_PANEL, "0075");
    assert_int_equal(ui_effects(rig->ui).changes.settings, 1);
    rig_press(rig, "owner-back owner-close");
    panel_sign_in(rig, TRUE_PANEL, "1234");
    assert_screen(rig, "pin");
    panel_type_pin(rig, TRUE_PANEL, "0075");
    assert_screen(rig, "owner");
}

TEST(two_that_differ_change_nothing_and_start_again)
{
    Rig *rig = open_page("");
    rig_press(rig, "pin-change");
    panel_type_pin(rig, TRUE_PANEL, "5678");
    panel_type_pin(rig, TRUE_PANEL, "56789");
    assert_contains(rig_text(rig, "dialog-text"), "differed");
    panel_type_pin(rig, TRUE_PANEL, "56789");
    assert_string_equal(rig_text(rig, "dialog-title"), "Once more");
    rig_press(rig, "owner-back");
    assert_string_equal(ui_settings(rig->ui)->pin, "1234");
}

TEST(removing_warns_first_and_a_new_one_can_follow)
{
    Rig *rig = open_page("");
    rig_press(rig, "pin-remove");
    assert_contains(rig_text(rig, "dialog-text"), "nobody can open");
    assert_string_equal(ui_settings(rig->ui)->pin, "1234");
    rig_press(rig, "confirm owner-back");
    assert_string_equal(ui_settings(rig->ui)->pin, "");
    rig_press(rig, "owner-pin");
    for (int i = 0; i < 2; i++)
        panel_type_pin(rig, TRUE_PANEL, "1234567890123");
    assert_string_equal(ui_settings(rig->ui)->pin, "123456789012");
}

TEST(a_locked_pin_cannot_be_changed)
{
    Rig *rig = open_page("lock=pin");
    assert_null(rig_item(rig, "pin-change"));
    assert_null(rig_item(rig, "pin-remove"));
    assert_contains(rig_text(rig, "dialog-text"), "locked");
}

/* The PIN in force after a restart, with `chosen` on the screen while the file said `then`. */
static SettingText after_restart(const char *then, const char *chosen, const char *now)
{
    const Setting *pin = setting_find("pin");
    Settings file = settings_with(then);
    Settings screen = settings_with(chosen);
    Overrides overrides = {0};
    overrides_choose(&overrides, pin, &screen, &file, 0);
    char *text = overrides_format(&overrides);
    overrides = (Overrides){0};
    assert_true(overrides_parse(text, &overrides, &(const char *){NULL}));
    free(text);
    file = settings_with(now);
    overrides_follow(&overrides, &file, 0);
    overrides_apply(&overrides, &file);
    return setting_reveal(&file, pin);
}

TEST(it_is_stored_until_the_file_changes_or_locks_it)
{
    assert_string_equal(after_restart("", "pin=0075", "").text, "0075");
    assert_string_equal(after_restart("pin=1234", "pin=0075", "pin=1234").text, "0075");
    assert_string_equal(after_restart("pin=1234", "", "pin=1234").text, "");
    assert_string_equal(after_restart("pin=1234", "pin=0075", "pin=9999").text, "9999");
    assert_string_equal(after_restart("pin=1234", "pin=0075", "pin=1234;lock=pin").text, "1234");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pin_entered_twice_replaces_the_old_one),
        cmocka_unit_test(two_that_differ_change_nothing_and_start_again),
        cmocka_unit_test(removing_warns_first_and_a_new_one_can_follow),
        cmocka_unit_test(a_locked_pin_cannot_be_changed),
        cmocka_unit_test(it_is_stored_until_the_file_changes_or_locks_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
