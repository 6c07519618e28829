/* Updating the image, as the owner sees it. */
#include "support/image.h"
#include "support/owner.h"
#include "support/stick.h"

#define assert_message(rig, words) assert_string_equal(rig_text(rig, "stick-message"), words)
#define assert_detail(rig, words) assert_contains(rig_text(rig, "stick-detail"), words)

static Rig *arrive(const char *update, const char *offer)
{
    stick_empty();
    stick_put_text("new.raucb", "");
    Rig *rig = owner_arrive("", 1920, 1080);
    image_report(rig, update, offer);
    return rig;
}

static const char *file_asked_for(const Rig *rig)
{
    return ui_effects(rig->ui).request->name;
}

static void begin_installing(Rig *rig)
{
    stick_press(rig, "owner-usb stick-update");
    image_answer(rig, JOB_UPDATE, UPDATE_CHECK, "ready " NEWER_VERSION " 0\n");
    assert_detail(rig, "This table: 0.3.0 · 4 Jan 2027\nThe update: 0.10.1 · 28 Sep 2027");
    rig_press(rig, "confirm");
    assert_string_equal(file_asked_for(rig), "new.raucb");
    image_answer(rig, JOB_UPDATE, UPDATE_INSTALL, "installing " NEWER_VERSION " 0\n");
}

TEST(only_the_image_offers_updates_and_wifi)
{
    Rig *rig = owner_arrive("", 1920, 1080);
    rig_press(rig, "owner-usb");
    assert_null(rig_item(rig, "stick-update"));
    rig_press(rig, "owner-back group-table");
    assert_null(rig_item(rig, "owner-wifi"));
    image_report(rig, "", "");
    assert_non_null(rig_item(rig, "owner-wifi"));
}

TEST(the_screen_follows_an_update_to_the_restart_and_not_an_earlier_failure)
{
    Rig *rig = arrive("damaged", "");
    begin_installing(rig);
    rig_skip(rig, 100);
    assert_string_equal(rig_text(rig, "stick-working"), "Updating…");
    image_report(rig, "installing " NEWER_VERSION " 46", "");
    assert_string_equal(rig_text(rig, "stick-progress"), "46%");
    assert_detail(rig, "Leave the stick in.");
    image_report(rig, "restarting " NEWER_VERSION " 100", "");
    assert_message(rig, "The table restarts next");
}

TEST(damage_that_shows_while_installing_is_told)
{
    Rig *rig = arrive("", "");
    begin_installing(rig);
    image_report(rig, "damaged " NEWER_VERSION " 100", "");
    assert_message(rig, "Nothing was changed");
    assert_detail(rig, "damaged");
}

TEST(each_refusal_names_its_cause_and_offers_no_way_to_install)
{
    static const char *const CASES[][2] = {{"same", "already has"},
                                           {"older " NEWER_VERSION, "is older"},
                                           {"other-machine", "another kind of machine"},
                                           {"other-key", "not signed with"},
                                           {"damaged", "damaged"},
                                           {"no-room", "disk is full"},
                                           {"busy", "under way"},
                                           {"a word of a later version", "faulty"},
                                           {"", "faulty"}};
    Rig *rig = arrive("", "");
    stick_press(rig, "owner-usb stick-update");
    for (int i = 0; i < COUNT(CASES); i++) {
        image_answer(rig, JOB_UPDATE, UPDATE_CHECK, CASES[i][0]);
        assert_message(rig, "Nothing was changed");
        assert_detail(rig, CASES[i][1]);
        assert_null(rig_item(rig, "confirm"));
        stick_press(rig, "stick-again");
    }
}

TEST(of_several_updates_the_owner_chooses_one)
{
    Rig *rig = arrive("", "waiting");
    stick_put_text("pi.raucb", "");
    stick_press(rig, "owner-usb stick-update stick-file");
    assert_string_equal(file_asked_for(rig), "pi.raucb");
    image_answer(rig, JOB_UPDATE, UPDATE_CHECK, "ready " NEWER_VERSION);
    rig_press(rig, "cancel");
    assert_non_null(rig_item(rig, "stick-file"));
}

TEST(with_no_stick_the_one_from_the_network_is_offered_if_it_waits)
{
    Rig *rig = arrive("", "");
    rig_press(rig, "owner-usb stick-update");
    stick_answer(rig, RESULT_NO_STICK);
    assert_message(rig, "No stick found");
    image_report(rig, "", "waiting " NEWER_VERSION);
    rig_press(rig, "stick-again");
    stick_answer(rig, RESULT_NO_STICK);
    assert_string_equal(file_asked_for(rig), "");
    image_answer(rig, JOB_UPDATE, UPDATE_CHECK, "ready " NEWER_VERSION);
    rig_press(rig, "confirm");
    image_answer(rig, JOB_UPDATE, UPDATE_INSTALL, "installing " NEWER_VERSION);
    assert_null(strstr(rig_text(rig, "stick-detail"), "stick"));
}

TEST(an_update_that_is_under_way_is_shown_and_not_begun_again)
{
    Rig *rig = arrive("installing " NEWER_VERSION " 80", "waiting");
    rig_press(rig, "owner-usb stick-update");
    assert_null(ui_effects(rig->ui).request);
    assert_string_equal(rig_text(rig, "stick-progress"), "80%");
}

TEST(a_fall_back_needs_attention_until_the_owner_clears_it)
{
    Rig *rig = arrive("undone", "same");
    assert_contains(rig_text(rig, "owner-health"), "Needs attention");
    rig_press(rig, "owner-health");
    assert_contains(rig_text(rig, "health-update"), "went back");
    assert_null(rig_item(rig, "health-offer"));
    rig_press(rig, "clear-warnings");
    image_answer(rig, JOB_UPDATE, UPDATE_DISMISS, "same");
    image_report(rig, "", "unfetched");
    assert_null(rig_item(rig, "health-update"));
    assert_contains(rig_text(rig, "health-offer"), "not installed. The file could not be fetched.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_image_offers_updates_and_wifi),
        cmocka_unit_test(the_screen_follows_an_update_to_the_restart_and_not_an_earlier_failure),
        cmocka_unit_test(damage_that_shows_while_installing_is_told),
        cmocka_unit_test(each_refusal_names_its_cause_and_offers_no_way_to_install),
        cmocka_unit_test(of_several_updates_the_owner_chooses_one),
        cmocka_unit_test(with_no_stick_the_one_from_the_network_is_offered_if_it_waits),
        cmocka_unit_test(an_update_that_is_under_way_is_shown_and_not_begun_again),
        cmocka_unit_test(a_fall_back_needs_attention_until_the_owner_clears_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
