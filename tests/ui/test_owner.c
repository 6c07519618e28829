#include "support/rig.h"

static const char RIGHT[] = "pin-2 pin-4 pin-6 pin-8 pin-enter";
static const char WRONG[] = "pin-2 pin-4 pin-6 pin-enter";

static void hold_title(Rig *rig, Millis duration)
{
    Point title = rect_centre(rig_item(rig, "title")->rect);
    rig_down(rig, 1, title);
    rig_wait(rig, duration);
    rig_up(rig, 1, title);
}

static Rig *open_owners_screen(void)
{
    Rig *rig = rig_open("pin=2468", 1920, 1080);
    hold_title(rig, 3100);
    rig_press(rig, RIGHT);
    assert_screen(rig, "owner");
    return rig;
}

TEST(it_needs_a_pin_to_be_set_and_a_long_press)
{
    Rig *rig = rig_open("", 1920, 1080);
    hold_title(rig, 5000);
    assert_screen(rig, "home");
    rig = rig_open("pin=2468", 1920, 1080);
    hold_title(rig, 2000);
    rig_wait(rig, 2000);
    assert_screen(rig, "home");
    hold_title(rig, 3100);
    rig_press(rig, "pin-2 pin-4 pin-6 pin-8");
    assert_string_equal(rig_text(rig, "dialog-text"), "••••");
}

TEST(wrong_tries_slow_down_even_across_visits)
{
    Rig *rig = rig_open("pin=2468", 1920, 1080);
    hold_title(rig, 3100);
    for (int i = 0; i < 3; i++)
        rig_press(rig, WRONG);
    assert_string_equal(rig_text(rig, "dialog-text"), "Try again in 15 s.");
    rig_press(rig, "cancel");
    hold_title(rig, 3100);
    assert_false(rig_item(rig, "pin-enter")->action.kind);
    rig_wait(rig, 12000);
    rig_press(rig, WRONG);
    assert_string_equal(rig_text(rig, "dialog-text"), "Try again in 30 s.");
    rig_wait(rig, 30000);
    rig_press(rig, RIGHT);
    assert_screen(rig, "owner");
    rig_wait(rig, 90000);
    assert_screen(rig, "home");
}

TEST(settings_change_at_once_and_are_to_be_stored)
{
    Rig *rig = open_owners_screen();
    rig_press(rig,
              "set-opens 10:00 set-closes 02:00 set-rotate 90 set-language de set-levels easy");
    assert_string_equal(setting_format(ui_settings(rig->ui), setting_find("hours")).text,
                        "10:00-02:00");
    assert_int_equal(ui_effects(rig->ui).changes.settings, 5);
    rig_press(rig, "owner-close");
    assert_int_equal(rig_item(rig, "title")->turns, 1);
    assert_string_equal(rig_text(rig, "play-easy"), "Leicht");
    assert_null(rig_item(rig, "play-hard"));
}

TEST(every_value_on_offer_is_one_that_the_setting_takes)
{
    Rig *rig = open_owners_screen();
    rig->skips_damage_check = true;
    static const char *const tiles[] = {"set-layout",     "set-rotate", "set-levels",
                                        "set-draw-after", "set-idle",   "set-opens",
                                        "set-closes",     "set-demo",   "set-sound"};
    for (int i = 0; i < COUNT(tiles); i++) {
        for (int value = 0;; value++) {
            rig_press(rig, tiles[i]);
            const Scene *scene = &rig_frame(rig)->scene;
            Item item = scene->items[1 + value]; /* after the title */
            Phrase offered = phrase_with("{}", scene_text(scene, item.text));
            if (strchr(item.id, ':'))
                assert_string_equal(offered.text, item.id);
            for (int earlier = 1; earlier <= value; earlier++)
                assert_string_not_equal(scene_text(scene, scene->items[earlier].text),
                                        offered.text);
            rig_press_at(rig, rect_centre(item.rect));
            if (strcmp(item.id, "cancel") == 0)
                break;
            assert_contains(rig_text(rig, tiles[i]), offered.text);
        }
    }
}

TEST(the_chart_and_the_touch_test_show_what_happened)
{
    Rig *rig = open_owners_screen();
    counts_add(ui_counts(rig->ui), RIG_FIRST_DAY - 1, KIND_TWO, 7);
    rig_press(rig, "owner-counts");
    assert_string_equal(rig_text(rig, "chart-row"), "0 0 0 0 0 0 0 0 0 0 0 0 7 0");
    rig_press(rig, "owner-touch");
    for (int finger = 1; finger <= 3; finger++)
        rig_down(rig, (FingerId)finger, (Point){300 * finger, 600});
    rig_up(rig, 2, (Point){600, 600});
    assert_string_equal(rig_text(rig, "touch-count"), "Fingers: 2");
}

static void change_file(Rig *rig, const char *name, const char *value)
{
    Settings settings = *ui_settings(rig->ui);
    assert_true(setting_parse(&settings, setting_find(name), value));
    ui_set_settings(rig->ui, &settings, rig->now);
    rig_skip(rig, 1);
}

TEST(opens_and_closes_keep_the_breaks_and_never_cross)
{
    static const char *const changes[][3] = {
        {"9-12, 14-18", "set-opens 08:00", "08:00-12:00, 14:00-18:00"},
        {"9-12, 14-18", "set-closes 02:00", "09:00-12:00, 14:00-02:00"},
        {"9-12, 14-18", "set-opens 13:00", "13:00-18:00"},
        {"9-12, 14-18", "set-closes 13:00", "09:00-13:00"},
        {"9-12", "set-opens 12:00", "12:00-21:00"},
        {"9-17", "set-opens 18:00", "18:00-21:00"},
        {"13-17", "set-closes 13:00", "09:00-13:00"},
        {"18:00-02:00", "set-opens 16:00", "16:00-02:00"},
        {"closed", "set-closes 00:00", "09:00-00:00"}};
    Rig *rig = open_owners_screen();
    for (int i = 0; i < COUNT(changes); i++) {
        change_file(rig, "hours", changes[i][0]);
        rig_press(rig, changes[i][1]);
        assert_string_equal(setting_format(ui_settings(rig->ui), setting_find("hours")).text,
                            changes[i][2]);
    }
}

TEST(it_says_when_some_days_do_not_follow_the_tiles)
{
    Rig *rig = open_owners_screen();
    assert_contains(rig_text(rig, "owner-note"), "More settings");
    change_file(rig, "hours_sunday", "closed");
    assert_contains(rig_text(rig, "owner-note"), "their own hours");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_needs_a_pin_to_be_set_and_a_long_press),
        cmocka_unit_test(wrong_tries_slow_down_even_across_visits),
        cmocka_unit_test(settings_change_at_once_and_are_to_be_stored),
        cmocka_unit_test(every_value_on_offer_is_one_that_the_setting_takes),
        cmocka_unit_test(the_chart_and_the_touch_test_show_what_happened),
        cmocka_unit_test(opens_and_closes_keep_the_breaks_and_never_cross),
        cmocka_unit_test(it_says_when_some_days_do_not_follow_the_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
