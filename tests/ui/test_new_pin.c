/* Changing, removing and setting the PIN on the owner's screen. */
#include "support/owner.h"
#include "support/panel.h"
#include "support/stored.h"

static const Calibration *const TRUE_PANEL = &CALIBRATION_NONE;

static Rig *open_page(const char *changes)
{
    Rig *rig = rig_open(phrase_with("pin=1234;{}", changes).text, 1280, 720);
    panel_sign_in(rig, TRUE_PANEL, "1234");
    rig_press(rig, "owner-pin");
    if (rig_item(rig, "pin-enter"))
        panel_type_pin(rig, TRUE_PANEL, "1234");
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
    assert_string_equal(rig_text(rig, "dialog-title"), "The new PIN is set");
    assert_pin(rig, "0075");
    rig_cut_power(rig);
    rig_switch_on(rig);
    panel_sign_in(rig, TRUE_PANEL, "1234");
    assert_screen(rig, "pin");
    panel_type_pin(rig, TRUE_PANEL, "0075");
    assert_screen(rig, "owner");
}

TEST(two_that_differ_change_nothing_and_start_again)
{
    Rig *rig = open_page("");
    rig_press(rig, "pin-change");
    panel_type_pin(rig, TRUE_PANEL, "5679");
    panel_type_pin(rig, TRUE_PANEL, "56790");
    assert_contains(rig_text(rig, "dialog-text"), "differed");
    panel_type_pin(rig, TRUE_PANEL, "56790");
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
        panel_type_pin(rig, TRUE_PANEL, "1357924680135");
    assert_pin(rig, "135792468013");
}

TEST(a_locked_pin_cannot_be_changed)
{
    Rig *rig = open_page("lock=pin");
    assert_null(rig_item(rig, "pin-change"));
    assert_null(rig_item(rig, "pin-remove"));
    assert_contains(rig_text(rig, "dialog-text"), "locked");
}

static void choose(Rig *rig, const char *pin)
{
    for (int i = 0; i < 2; i++)
        panel_type_pin(rig, TRUE_PANEL, pin);
}

/* With `chosen` on the screen while the file said 1234, and then these in the file. */
static Rig *after_restart(const char *chosen, const char *now)
{
    Rig *rig = open_page("");
    rig_press(rig, *chosen ? "pin-change" : "pin-remove confirm");
    if (*chosen)
        choose(rig, chosen);
    Settings file = settings_with(now);
    disk_write_file(&rig->disk, &file);
    rig_restart(rig);
    return rig;
}

TEST(it_is_stored_until_the_file_changes_or_locks_it)
{
    Rig *rig = rig_open("guide=pin", 1280, 720);
    choose(rig, "0075");
    rig_restart(rig);
    assert_pin(rig, "0075");
    assert_pin(after_restart("0075", "pin=1234"), "0075");
    assert_pin(after_restart("", "pin=1234"), "");
    assert_pin(after_restart("0075", "pin=9999"), "9999");
    assert_pin(after_restart("0075", "pin=1234;lock=pin"), "1234");
}

TEST(its_digits_are_not_on_the_disk)
{
    Rig *rig = after_restart("80417592", "pin=1234");
    Bytes file = disk_read(disk_path(&rig->disk, RECORDS_FILE).text);
    assert_null(memmem(file.data, file.size, "80417592", 8));
    free(file.data);
    assert_pin(rig, "80417592");
}

TEST(the_present_one_is_asked_for_before_it_is_changed)
{
    Rig *rig = owner_arrive("", 1280, 720);
    rig_press(rig, "owner-pin");
    assert_string_equal(rig_text(rig, "dialog-title"), "The present PIN");
    panel_type_pin(rig, TRUE_PANEL, "1357");
    assert_false(rig_item(rig, "pin-change") || rig_item(rig, "pin-remove"));
    panel_type_pin(rig, TRUE_PANEL, "2468");
    rig_press(rig, "pin-change owner-back owner-pin");
    assert_string_equal(rig_text(rig, "dialog-title"), "The present PIN");
}

TEST(one_that_is_easily_guessed_is_refused)
{
    static const char *const easy[] = {"0000", "777777", "1234", "9876", "7890"};
    Rig *rig = open_page("");
    rig_press(rig, "pin-change");
    for (int i = 0; i < COUNT(easy); i++) {
        choose(rig, easy[i]);
        assert_contains(rig_text(rig, "dialog-text"), "too easy");
        assert_string_equal(ui_settings(rig->ui)->pin, "1234");
    }
}

TEST(it_is_called_set_only_once_it_is_stored)
{
    Rig *rig = open_page("");
    rig->holds_answers = true;
    rig_press(rig, "pin-change");
    choose(rig, "0075");
    assert_string_equal(rig_text(rig, "dialog-text"), "One moment…");
    assert_pin(rig, "1234");
    rig_answer(rig, RESULT_DONE);
    assert_string_equal(rig_text(rig, "dialog-title"), "The new PIN is set");
}

TEST(one_that_cannot_be_stored_is_never_in_force)
{
    for (int has_file = 0; has_file <= 1; has_file++) {
        Rig *rig = open_page("");
        if (has_file)
            stored_add_play(rig, RIG_FIRST_DAY, 1);
        rig->disk.fails = true;
        rig_press(rig, "pin-change");
        choose(rig, "0075");
        assert_string_equal(rig_text(rig, "dialog-title"), "The PIN stays as it was");
        assert_pin(rig, "1234");
        rig->disk.fails = false;
        rig_restart(rig);
        assert_pin(rig, "1234");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pin_entered_twice_replaces_the_old_one),
        cmocka_unit_test(two_that_differ_change_nothing_and_start_again),
        cmocka_unit_test(removing_warns_first_and_a_new_one_can_follow),
        cmocka_unit_test(a_locked_pin_cannot_be_changed),
        cmocka_unit_test(it_is_stored_until_the_file_changes_or_locks_it),
        cmocka_unit_test(its_digits_are_not_on_the_disk),
        cmocka_unit_test(the_present_one_is_asked_for_before_it_is_changed),
        cmocka_unit_test(one_that_is_easily_guessed_is_refused),
        cmocka_unit_test(it_is_called_set_only_once_it_is_stored),
        cmocka_unit_test(one_that_cannot_be_stored_is_never_in_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
