/* Choosing a Wi-Fi network, as the owner sees it. */
#include "support/image.h"
#include "support/owner.h"

#define assert_advice(rig, words) assert_string_equal(rig_text(rig, "explanation"), words)

static Rig *look_for_networks(const char *settings, const char *answer)
{
    Rig *rig = owner_arrive(settings, 1920, 1080);
    image_report(rig, "", "");
    rig_press(rig, "group-table owner-wifi");
    image_answer(rig, JOB_WIFI, WIFI_LIST, answer);
    return rig;
}

static void type(Rig *rig, char letter)
{
    static const char *const WAYS[] = {"key-shift", "key-signs", "key-more", "key-more"};
    for (int i = 0; !owner_find(rig, "key", (char[]){letter, '\0'}); i++)
        rig_press(rig, WAYS[i % COUNT(WAYS)]);
    owner_press(rig, "key", (char[]){letter, '\0'});
}

static void assert_asks_for(const Rig *rig, const char *lines)
{
    const JobRequest *request = ui_effects(rig->ui).request;
    assert_int_equal(request->size, strlen(lines));
    assert_memory_equal(request->data, lines, strlen(lines));
}

TEST(every_ascii_sign_can_be_typed_in_any_language_and_spaces_are_kept)
{
    for (int first = '!'; first < '~'; first += 47) {
        Rig *rig = look_for_networks("language=ru", "locked Кафе\noff\n");
        char lines[WIFI_JOIN_SIZE] = "Кафе\n ";
        rig_press(rig, "network key-space");
        for (int i = 0; i < 47; i++) {
            lines[strlen(lines)] = (char)(first + i);
            type(rig, (char)(first + i));
        }
        rig_press(rig, "key-space key-space key-done");
        assert_asks_for(rig, phrase_with("{}  \n", lines).text);
    }
}

TEST(a_refused_password_can_be_corrected_and_a_good_one_is_forgotten)
{
    Rig *rig = look_for_networks("", "locked Staff\nopen Guests\noff\n");
    assert_advice(rig, "Wi-Fi is off. Choose a network.");
    assert_null(rig_item(rig, "wifi-forget"));
    rig_press(rig, "network key key-done");
    image_answer(rig, JOB_WIFI, WIFI_JOIN, "refused\n");
    assert_advice(rig, "The password was not accepted.");
    rig_press(rig, "network key key-done");
    assert_asks_for(rig, "Staff\nqq\n");
    image_answer(rig, JOB_WIFI, WIFI_JOIN, "joined Staff\n");
    assert_advice(rig, "Connected to Staff.");
    rig_press(rig, "network");
    assert_null(rig_item(rig, "typed"));
}

TEST(the_room_sees_only_the_letter_of_a_password_that_was_just_typed)
{
    Rig *rig = look_for_networks("", "locked Staff\noff\n");
    rig_press(rig, "network");
    for (const char *letter = "tea"; *letter; letter++)
        type(rig, *letter);
    assert_string_equal(rig_text(rig, "typed"), "••a|");
    rig_press(rig, "key-erase");
    assert_string_equal(rig_text(rig, "typed"), "••|");
    rig_press(rig, "key key-done");
    image_answer(rig, JOB_WIFI, WIFI_JOIN, "refused\n");
    rig_press(rig, "network");
    assert_string_equal(rig_text(rig, "typed"), "•••|");
}

TEST(an_open_network_asks_for_no_password_and_a_failure_leaves_the_old_one)
{
    Rig *rig = look_for_networks("", "open Guests\nlost Staff\n");
    assert_advice(rig, "Staff cannot be reached.");
    rig_press(rig, "network");
    assert_asks_for(rig, "Guests\n\n");
    image_answer(rig, JOB_WIFI, WIFI_JOIN, "absent\n");
    assert_advice(rig, "That network does not answer.");
    rig_press(rig, "wifi-forget");
    image_answer(rig, JOB_WIFI, WIFI_FORGET, NULL);
    assert_advice(rig, "That did not work. Try again.");
    rig_press(rig, "wifi-forget");
    image_answer(rig, JOB_WIFI, WIFI_FORGET, "off\n");
    assert_advice(rig, "Wi-Fi is off. Choose a network.");
}

TEST(a_name_stays_a_name_and_one_that_cannot_be_shown_is_left_out)
{
    Wifi wifi =
        wifi_parse("open joined x\nlocked \xFF\nopen\nlocked 123456789012345678901234567890123\n"
                   "opened\nlocked  {} ");
    assert_int_equal(wifi.count, 2);
    assert_int_equal(wifi.state, WIFI_OFF);
    assert_string_equal(wifi.heard[0].name, "joined x");
    assert_string_equal(wifi.heard[1].name, " {} ");
    assert_true(wifi.heard[1].has_password && !wifi.heard[0].has_password);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ascii_sign_can_be_typed_in_any_language_and_spaces_are_kept),
        cmocka_unit_test(a_refused_password_can_be_corrected_and_a_good_one_is_forgotten),
        cmocka_unit_test(the_room_sees_only_the_letter_of_a_password_that_was_just_typed),
        cmocka_unit_test(an_open_network_asks_for_no_password_and_a_failure_leaves_the_old_one),
        cmocka_unit_test(a_name_stays_a_name_and_one_that_cannot_be_shown_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
