#include "storage/overrides.h"

#include "settings/setting_values.h"
#include "storage/envelope.h"

#include <string.h>

enum { VERSION = 2 }; /* 1 is the same, but never has the PIN */

/* The file's value was in doubt when the change was made. A text that is
 * just this is taken for it, and is then noted anew from the file. */
static const char UNKNOWN[] = "?";

static bool has(SettingSet set, const Setting *setting)
{
    return set & setting_bit(setting);
}

char *overrides_format(const Overrides *overrides)
{
    Envelope envelope;
    if (!envelope_begin(&envelope, "settings", VERSION))
        return NULL;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (has(overrides->changed, setting))
            fprintf(envelope.out, "%s %s\t%s\n", setting->name,
                    setting_reveal(&overrides->chosen, setting).text,
                    has(overrides->unanchored, setting)
                        ? UNKNOWN
                        : setting_reveal(&overrides->in_file, setting).text);
    return envelope_finish(&envelope);
}

bool overrides_parse(char *text, Overrides *overrides, const char **problem)
{
    Overrides read = {0};
    char *lines = envelope_open(text, "settings", &(int){VERSION}, problem);
    const char *name = NULL;
    char *in_file = NULL;
    if (!lines)
        return false;
    while (envelope_next_line(&lines, &name, &in_file)) {
        const Setting *setting = setting_find(name);
        const char *chosen = strsep(&in_file, "\t");
        if (!setting || !in_file || !setting_parse(&read.chosen, setting, chosen))
            return false;
        if (strcmp(in_file, UNKNOWN) == 0 || !setting_parse(&read.in_file, setting, in_file))
            read.unanchored |= setting_bit(setting);
        read.changed |= setting_bit(setting);
    }
    *overrides = read;
    return true;
}

void overrides_choose(Overrides *overrides, const Setting *setting, const Settings *chosen,
                      const Settings *file, SettingSet in_doubt)
{
    SettingSet bit = setting_bit(setting);
    setting_copy(&overrides->chosen, chosen, setting);
    setting_copy(&overrides->in_file, file, setting);
    overrides->unanchored = (overrides->unanchored & ~bit) | (in_doubt & bit);
    overrides->changed &= ~bit;
    if (in_doubt & bit || !setting_equal(chosen, file, setting))
        overrides->changed |= bit;
}

/* Version 0.1.0 had four levels, and wrote "all" as their names. */
static bool file_is_as_it_was(const Settings *then, const Settings *now, const Setting *setting)
{
    return setting_equal(then, now, setting) ||
           (setting->kind == &VALUE_LEVELS && now->levels == settings_defaults().levels &&
            strcmp(setting_format(then, setting).text, "easy, medium, hard, master") == 0);
}

bool overrides_follow(Overrides *overrides, const Settings *file, SettingSet in_doubt)
{
    bool is_news = false;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (!has(overrides->changed & ~in_doubt, setting) || setting_is_locked(file, setting))
            continue;
        if (has(overrides->unanchored, setting)) {
            setting_copy(&overrides->in_file, file, setting);
            overrides->unanchored &= ~setting_bit(setting);
            is_news = true;
        } else if (!file_is_as_it_was(&overrides->in_file, file, setting)) {
            overrides->changed &= ~setting_bit(setting);
            is_news = true;
        }
    }
    return is_news;
}

void overrides_apply(const Overrides *overrides, Settings *settings)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (has(overrides->changed, setting) && !setting_is_locked(settings, setting))
            setting_copy(settings, &overrides->chosen, setting);
}
