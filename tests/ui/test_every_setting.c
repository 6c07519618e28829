/* The owner's screen holds every setting, shows each lock, and sends nobody to a file. */
#include "support/owner.h"
#include "ui/screens/owner/owner.h"

static const char *const GROUPS[SETTING_GROUPS] = {[GROUP_NONE] = "",
                                                   [GROUP_TABLE] = "group-table",
                                                   [GROUP_HOURS] = "group-hours",
                                                   [GROUP_GAMES] = "group-games",
                                                   [GROUP_LEARNING] = "group-learning",
                                                   [GROUP_WAITING] = "group-waiting",
                                                   [GROUP_SCREEN] = "group-screen",
                                                   [GROUP_SOUND] = "group-sound"};

static Rig *open_group(const char *changes, SettingGroup group)
{
    Rig *rig = owner_arrive(changes, 800, 480);
    ui_set_machine(rig->ui, &(MachineFacts){.has_helper = true, .has_backlight = true});
    rig_skip(rig, 1);
    rig_press(rig, GROUPS[group]);
    return rig;
}

static SettingTile tile_of(const Setting *setting)
{
    for (int i = 0; i < OWNER_PAGE_COUNT && !setting->tile.group; i++)
        if (owner_page_obeys_lock(OWNER_PAGES[i], setting))
            return (SettingTile){.group = OWNER_PAGES[i]->group, .id = OWNER_PAGES[i]->id};
    if (!setting->tile.group)
        fail_msg("%s is not on the owner's screen", setting->name);
    return setting->tile;
}

/* `lock` is there as the padlocks: if the screen could change it, it would lock nothing. The PIN's
 * page says for itself that it is locked. */
TEST(each_has_a_tile_that_opens_unless_it_is_locked)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (setting == setting_find("lock"))
            continue;
        SettingTile tile = tile_of(setting);
        Rig *rig = open_group("", tile.group);
        assert_null(rig_item(rig, "explanation"));
        rig_press(rig, tile.id);
        assert_null(rig_item(rig, tile.id));
        if (!tile.group)
            continue;
        rig = open_group("lock=all", tile.group);
        assert_false(rig_item(rig, tile.id)->action.kind);
        assert_contains(rig_text(rig, "explanation"), "locked");
    }
}

TEST(a_lock_leaves_its_neighbours_open)
{
    Rig *rig = open_group("lock=closed_dates, hours_monday", GROUP_HOURS);
    assert_false(rig_item(rig, "set-closed-dates")->action.kind);
    assert_false(rig_item(rig, "set-monday")->action.kind);
    rig_press(rig, "set-tuesday cancel set-sleep");
}

TEST(no_group_has_more_pages_than_it_shows)
{
    for (int i = 0; i < OWNER_PAGE_COUNT; i++)
        if (!rig_item(open_group("", OWNER_PAGES[i]->group), OWNER_PAGES[i]->id))
            fail_msg("%s has no tile", OWNER_PAGES[i]->id);
}

/* A language's table has every text of every screen. */
TEST(no_text_points_to_a_settings_file_or_a_terminal)
{
    static const char *const pointers[] = {"/etc", "/var",     ".conf",         "settings file",
                                           "sudo", "terminal", "checkers-kiosk"};
    const Language *language = LANGUAGES[1];
    assert_true(language->count > 100);
    for (int i = 0; i < language->count; i++)
        for (int j = 0; j < COUNT(pointers); j++)
            if (strstr(language->translations[i].english, pointers[j]))
                fail_msg("%s", language->translations[i].english);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_a_tile_that_opens_unless_it_is_locked),
        cmocka_unit_test(a_lock_leaves_its_neighbours_open),
        cmocka_unit_test(no_group_has_more_pages_than_it_shows),
        cmocka_unit_test(no_text_points_to_a_settings_file_or_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
