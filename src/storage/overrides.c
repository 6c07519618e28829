#include "storage/overrides.h"

#include "storage/envelope.h"

#include <string.h>

enum { VERSION = 1 };

char *overrides_format(const Settings *chosen, const Settings *file)
{
    Envelope envelope;
    if (!envelope_begin(&envelope, "settings", VERSION))
        return NULL;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (!setting->kind->is_secret && !setting_equal(chosen, file, setting))
            fprintf(envelope.out, "%s %s\t%s\n", setting->name,
                    setting_format(chosen, setting).text, setting_format(file, setting).text);
    return envelope_finish(&envelope);
}

bool overrides_apply(char *text, Settings *settings, bool *any_lapsed, const char **problem)
{
    Settings result = *settings;
    char *lines = envelope_open(text, "settings", &(int){VERSION}, problem);
    const char *name = NULL;
    char *in_file = NULL;
    while (lines && envelope_next_line(&lines, &name, &in_file)) {
        const Setting *setting = setting_find(name);
        const char *chosen = strsep(&in_file, "\t");
        if (!setting || !in_file)
            return false;
        if (strcmp(in_file, setting_format(settings, setting).text) != 0)
            *any_lapsed = true;
        else if (!setting_parse(&result, setting, chosen))
            return false;
    }
    *settings = result;
    return lines != NULL;
}
