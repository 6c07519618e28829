/* What the compiler cannot check in a row of the settings table. */
#include "settings/setting_values.h"
#include "settings/settings.h"
#include "support/unit.h"

TEST(each_row_has_its_own_name_and_its_own_field_of_the_right_size)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        assert_ptr_equal(setting_find(setting->name), setting);
        assert_int_equal(setting->size, setting->kind->size);
        for (const Setting *earlier = SETTINGS; earlier < setting; earlier++)
            assert_int_not_equal(earlier->offset, setting->offset);
    }
}

TEST(each_default_is_a_value)
{
    Settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++)
        assert_true(setting_parse(&settings, &SETTINGS[i], SETTINGS[i].by_default));
}

static void assert_offers_values(const Setting *setting, const SettingTile *tile)
{
    assert_false(setting->kind->is_secret);
    assert_true(tile->editor != EDITOR_VALUES || tile->values[0] || setting->kind->choice);
    assert_true((tile->editor == EDITOR_HOURS) == (setting->kind == &VALUE_HOURS));
    for (int i = 0; i < TILE_MAX_VALUES && tile->values[i]; i++)
        if (!setting_parse(&(Settings){0}, setting, tile->values[i]))
            fail_msg("%s offers \"%s\"", tile->id, tile->values[i]);
}

TEST(each_tile_offers_values_that_its_setting_takes)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (setting->tile.group)
            assert_offers_values(setting, &setting->tile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_has_its_own_name_and_its_own_field_of_the_right_size),
        cmocka_unit_test(each_default_is_a_value),
        cmocka_unit_test(each_tile_offers_values_that_its_setting_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
