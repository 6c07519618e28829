/* The owner's screen changes nearly all settings, shows each lock, and sends nobody to a file.
 */
#include "support/image.h"
#include "support/owner.h"
#include "support/panel.h"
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
    image_report(rig, "", "");
    rig_press(rig, GROUPS[group]);
    return rig;
}

static void write_notice(Rig *rig)
{
    rig_press(rig, "add key key-done");
}

static void add_closed_date(Rig *rig)
{
    rig_press(rig, "add month-after day dates-done");
}

static void choose_black_screen(Rig *rig)
{
    rig_press(rig, "black");
}

static void choose_speaker(Rig *rig)
{
    owner_plug_in_speakers(rig, 0);
    owner_press(rig, "speaker", "Speaker 1");
}

static void calibrate(Rig *rig)
{
    Calibration fault = calibration_of_orientation(1);
    panel_tap_targets(rig, &fault, 0);
}

static void choose_pin(Rig *rig)
{
    for (int i = 0; i < 2; i++)
        panel_type_pin(rig, &CALIBRATION_NONE, "5679");
}

static void change_pin(Rig *rig)
{
    panel_type_pin(rig, &CALIBRATION_NONE, "2468");
    rig_press(rig, "pin-change");
    choose_pin(rig);
}

static void type_a_letter(Rig *rig)
{
    rig_press(rig, "key key-done");
}

static void set_times(Rig *rig)
{
    rig_press(rig, "09:00-17:00");
}

static void switch_one_off(Rig *rig)
{
    rig_press(rig, rig_item(rig, "master") ? "master" : "turkish");
}

/* Where a setting is on the owner's screen, and the touches that change it there. */
typedef struct {
    const char *name;
    SettingGroup group;
    const char *tile;
    void (*change)(Rig *rig); /* NULL for a dialog with a button for each value */
    const char *given;        /* other settings that it needs, or NULL */
} Place;

/* Those with no tile of their own. A new notice takes the first free place. */
static const Place ON_PAGES[] = {
    {"notice_1", GROUP_TABLE, "set-notices", .change = write_notice},
    {"notice_2", GROUP_TABLE, "set-notices", write_notice, "notice_1=A"},
    {"notice_3", GROUP_TABLE, "set-notices", write_notice, "notice_1=A;notice_2=B"},
    {"notice_4", GROUP_TABLE, "set-notices", write_notice, "notice_1=A;notice_2=B;notice_3=C"},
    {"closed_dates", GROUP_HOURS, "set-closed-dates", .change = add_closed_date},
    {"sleep", GROUP_HOURS, "set-sleep", .change = choose_black_screen},
    {"sound_device", GROUP_SOUND, "set-speaker", .change = choose_speaker},
    {"touch_calibration", GROUP_SCREEN, "owner-calibrate", .change = calibrate},
    {"pin", GROUP_NONE, "owner-pin", .change = change_pin},
    {"organiser_pin", GROUP_GAMES, "owner-organiser-pin", choose_pin, "club_night=yes"},
};

/* The owner's screen does not change these, though a tile may obey the lock of one. */
static const Place NOT_HELD[] = {
    /* A path. The tile loads games from a stick instead. */
    {"pdn_file", GROUP_LEARNING, .tile = "owner-club"},
    /* Of that path's file. For a stick's file the table asks. */
    {.name = "pdn_encoding"},
    {.name = "settings_url"},
    {.name = "status_url"},
    {.name = "update_url"},
    /* How far a first start has got. The tile repeats the guide, and leaves this alone. */
    {"guide", GROUP_SCREEN, .tile = "owner-guide"},
    /* If the screen could change it, it would lock nothing. */
    {.name = "lock"},
};

static const Place *find_place(const Place *places, int count, const Setting *setting)
{
    for (int i = 0; i < count; i++)
        if (strcmp(places[i].name, setting->name) == 0)
            return &places[i];
    return NULL;
}

static Place place_of(const Setting *setting)
{
    static void (*const BY_EDITOR[])(Rig * rig) = {[EDITOR_KEYBOARD] = type_a_letter,
                                                   [EDITOR_HOURS] = set_times,
                                                   [EDITOR_SWITCHES] = switch_one_off};
    const SettingTile *tile = &setting->tile;
    const Place *listed = find_place(ON_PAGES, COUNT(ON_PAGES), setting);
    listed = listed ? listed : find_place(NOT_HELD, COUNT(NOT_HELD), setting);
    if (!listed && !tile->group)
        fail_msg("%s cannot be changed on the owner's screen", setting->name);
    return listed
               ? *listed
               : (Place){setting->name, tile->group, tile->id, .change = BY_EDITOR[tile->editor]};
}

static void choose_another_value(Rig *rig, const Setting *setting)
{
    Settings tried = *ui_settings(rig->ui);
    for (int i = 0; i < 2; i++) {
        const char *value =
            setting->tile.values[0] ? setting->tile.values[i] : setting->kind->choice(i);
        assert_true(setting_parse(&tried, setting, value));
        if (!setting_equal(&tried, ui_settings(rig->ui), setting)) {
            rig_press(rig, value);
            assert_true(setting_equal(&tried, ui_settings(rig->ui), setting));
            return;
        }
    }
}

TEST(touches_change_each_and_a_restart_keeps_it)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (find_place(NOT_HELD, COUNT(NOT_HELD), setting))
            continue;
        Place place = place_of(setting);
        Rig *rig = open_group(place.given ? place.given : "", place.group);
        Settings before = *ui_settings(rig->ui);
        rig->holds_answers = place.change == choose_speaker;
        rig_press(rig, place.tile);
        if (place.change)
            place.change(rig);
        else
            choose_another_value(rig, setting);

        Settings changed = *ui_settings(rig->ui);
        if (setting_equal(&before, &changed, setting))
            fail_msg("%s did not change", setting->name);
        rig_restart(rig);
        if (!setting_equal(&changed, ui_settings(rig->ui), setting))
            fail_msg("%s was not kept", setting->name);
    }
}

/* The PIN's page, on the first menu, says for itself that it is locked. */
TEST(each_tile_opens_unless_it_is_locked)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        Place place = place_of(setting);
        if (!place.tile)
            continue;
        Rig *rig = open_group("club_night=yes", place.group);
        assert_null(rig_item(rig, "explanation"));
        rig_press(rig, place.tile);
        assert_null(rig_item(rig, place.tile));
        if (!place.group)
            continue;
        rig = open_group("club_night=yes;lock=all", place.group);
        assert_false(rig_item(rig, place.tile)->action.kind);
        assert_contains(rig_text(rig, "explanation"), "locked");
    }
}

TEST(the_stick_pages_obey_the_locks_of_settings_that_they_do_not_change)
{
    assert_false(rig_item(open_group("lock=pdn_file", GROUP_LEARNING), "owner-club")->action.kind);
    assert_false(rig_item(open_group("lock=venue", GROUP_TABLE), "owner-logo")->action.kind);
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
        if (!rig_item(open_group("club_night=yes", OWNER_PAGES[i]->group), OWNER_PAGES[i]->id))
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
            if (strstr(language_translation(language, i).english, pointers[j]))
                fail_msg("%s", language_translation(language, i).english);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touches_change_each_and_a_restart_keeps_it),
        cmocka_unit_test(each_tile_opens_unless_it_is_locked),
        cmocka_unit_test(the_stick_pages_obey_the_locks_of_settings_that_they_do_not_change),
        cmocka_unit_test(a_lock_leaves_its_neighbours_open),
        cmocka_unit_test(no_group_has_more_pages_than_it_shows),
        cmocka_unit_test(no_text_points_to_a_settings_file_or_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
