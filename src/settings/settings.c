#include "settings/settings.h"

#include "i18n/language.h"
#include "settings/setting_values.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define AT(field) offsetof(Settings, field)

static const struct {
    const char *name;
    const ValueKind *kind;
    size_t offset;
    const char *by_default;
} TABLE[SETTING_COUNT] = {
    {"venue", &VALUE_VENUE, AT(venue), ""},
    {"layout", &VALUE_LAYOUT, AT(layout), "wall"},
    {"rotate", &VALUE_ROTATION, AT(turns), "0"},
    {"diagonal_inches", &VALUE_INCHES, AT(diagonal_tenths), "auto"},
    {"language", &VALUE_LANGUAGE, AT(language), "en"},
    {"levels", &VALUE_LEVELS, AT(levels), "all"},
    {"master_seconds", &VALUE_THINKING, AT(master_tenths), "1"},
    {"draw_after", &VALUE_PLIES, AT(draw_after), "50"},
    {"idle_seconds", &VALUE_SECONDS, AT(idle_seconds), "300"},
    {"menu_idle_seconds", &VALUE_SECONDS, AT(menu_idle_seconds), "60"},
    {"continue_seconds", &VALUE_SECONDS, AT(continue_seconds), "600"},
    {"demo", &VALUE_SWITCH, AT(demo), "yes"},
    {"sound", &VALUE_SWITCH, AT(sound), "no"},
    {"lessons", &VALUE_SWITCH, AT(lessons), "yes"},
    {"hints", &VALUE_SWITCH, AT(hints), "yes"},
    {"review", &VALUE_SWITCH, AT(review), "yes"},
    {"puzzles", &VALUE_SWITCH, AT(puzzles), "yes"},
    {"take_home", &VALUE_SWITCH, AT(take_home), "yes"},
    {"pdn_file", &VALUE_PATH, AT(pdn_file), ""},
    {"hours", &VALUE_HOURS, AT(hours.usual), "always"},
    {"hours_monday", &VALUE_HOURS, AT(hours.days[0]), "usual"},
    {"hours_tuesday", &VALUE_HOURS, AT(hours.days[1]), "usual"},
    {"hours_wednesday", &VALUE_HOURS, AT(hours.days[2]), "usual"},
    {"hours_thursday", &VALUE_HOURS, AT(hours.days[3]), "usual"},
    {"hours_friday", &VALUE_HOURS, AT(hours.days[4]), "usual"},
    {"hours_saturday", &VALUE_HOURS, AT(hours.days[5]), "usual"},
    {"hours_sunday", &VALUE_HOURS, AT(hours.days[6]), "usual"},
    {"pin", &VALUE_PIN, AT(pin), "off"},
};

static const void *value_in(const Settings *settings, Setting setting)
{
    return (const char *)settings + TABLE[setting].offset;
}

static bool read_into(Settings *settings, Setting setting, const char *text)
{
    return TABLE[setting].kind->read(text, (char *)settings + TABLE[setting].offset);
}

Settings settings_defaults(void)
{
    Settings settings = {0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        read_into(&settings, setting, TABLE[setting].by_default);
    return settings;
}

static SettingText lower_case(const char *text)
{
    SettingText lower;
    snprintf(lower.text, sizeof lower.text, "%s", text);
    for (char *c = lower.text; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return lower;
}

Setting setting_find(const char *name)
{
    SettingText plain = lower_case(name);
    for (char *c = plain.text; (c = strpbrk(c, " -"));)
        *c = '_';
    Setting setting = 0;
    while (setting < SETTING_COUNT && strcmp(plain.text, TABLE[setting].name) != 0)
        setting++;
    return setting;
}

const char *setting_name(Setting setting)
{
    return TABLE[setting].name;
}

SettingText setting_allowed(Setting setting)
{
    SettingText allowed;
    int used = snprintf(allowed.text, SETTING_SIZE, "%s", TABLE[setting].kind->allowed);
    for (int i = 0; setting == SETTING_LANGUAGE && i < LANGUAGE_COUNT && used < SETTING_SIZE; i++)
        used += snprintf(allowed.text + used, (size_t)(SETTING_SIZE - used), "%s %s", i ? "," : "",
                         LANGUAGES[i]->code);
    return allowed;
}

bool setting_parse(Settings *settings, Setting setting, const char *text)
{
    SettingText lower = lower_case(text);
    if (strnlen(text, SETTING_SIZE) < SETTING_SIZE &&
        read_into(settings, setting, setting_is_free_text(setting) ? text : lower.text))
        return true;
    read_into(settings, setting, TABLE[setting].by_default);
    return false;
}

SettingText setting_format(const Settings *settings, Setting setting)
{
    SettingText text;
    TABLE[setting].kind->write(value_in(settings, setting), &text);
    return text;
}

void setting_copy(Settings *to, const Settings *from, Setting setting)
{
    memcpy((char *)to + TABLE[setting].offset, value_in(from, setting), TABLE[setting].kind->size);
}

bool setting_equal(const Settings *a, const Settings *b, Setting setting)
{
    if (setting == SETTING_PIN)
        return strcmp(a->pin, b->pin) == 0;
    return strcmp(setting_format(a, setting).text, setting_format(b, setting).text) == 0;
}
