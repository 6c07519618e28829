#include "settings/settings.h"

#include <ctype.h>
#include <string.h>

#include "settings/pin.h"

enum { SAMPLE_COLUMNS = 100 };

static const char SAMPLE_HEADING[] =
    "# Settings for checkers-kiosk. Each is shown at its default: to change one, take away the # "
    "in\n"
    "# front of it. Then check the file and tell the running game:\n"
    "#\n"
    "#     sudo checkers-kiosk --check-config\n"
    "#     sudo systemctl reload checkers-kiosk\n"
    "#\n"
    "# A wrong line is reported, and that setting keeps its last good value. The files\n"
    "# /etc/checkers-kiosk.conf.d/*.conf are read after this one, in the order of their names.\n";

const void *setting_value(const Settings *settings, const Setting *setting)
{
    return (const char *)settings + setting->offset;
}

static bool read_into(Settings *settings, const Setting *setting, const char *text)
{
    return setting->kind->read(text, (char *)settings + setting->offset);
}

Settings settings_defaults(void)
{
    Settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++)
        read_into(&settings, &SETTINGS[i], SETTINGS[i].by_default);
    return settings;
}

static void print_assignment(const Setting *setting, const char *value, FILE *out)
{
    fprintf(out, "%s =%s%s\n", setting->name, *value ? " " : "", value);
}

void settings_print(const Settings *settings, FILE *out)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        print_assignment(&SETTINGS[i], setting_format(settings, &SETTINGS[i]).text, out);
}

/* Wrapped between words. */
static void print_comment(const char *text, FILE *out)
{
    int column = fprintf(out, "\n#") - 1;
    for (; *text; text += strspn(text, " ")) {
        int length = (int)strcspn(text, " ");
        if (column + 1 + length > SAMPLE_COLUMNS)
            column = fprintf(out, "\n#") - 1;
        column += fprintf(out, " %.*s", length, text);
        text += length;
    }
    fputc('\n', out);
}

void settings_print_sample(FILE *out)
{
    fprintf(out, "%s\nversion = %d\n", SAMPLE_HEADING, SETTINGS_VERSION);
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (SETTINGS[i].help)
            print_comment(SETTINGS[i].help, out);
        fputc('#', out);
        print_assignment(&SETTINGS[i], SETTINGS[i].by_default, out);
    }
}

static SettingText lower_case(const char *text)
{
    SettingText lower;
    snprintf(lower.text, sizeof lower.text, "%s", text);
    for (char *c = lower.text; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return lower;
}

const Setting *setting_find(const char *name)
{
    SettingText plain = lower_case(name);
    for (char *c = plain.text; (c = strpbrk(c, " -"));)
        *c = '_';
    for (int i = 0; i < SETTING_COUNT; i++)
        if (strcmp(plain.text, SETTINGS[i].name) == 0)
            return &SETTINGS[i];
    return NULL;
}

SettingText setting_allowed(const Setting *setting)
{
    const ValueKind *kind = setting->kind;
    SettingText allowed;
    int used = snprintf(allowed.text, SETTING_SIZE, "%s", kind->allowed);
    for (int i = 0; kind->choice && kind->choice(i) && used < SETTING_SIZE; i++)
        used += snprintf(allowed.text + used, (size_t)(SETTING_SIZE - used), "%s %s", i ? "," : "",
                         kind->choice(i));
    return allowed;
}

bool setting_parse(Settings *settings, const Setting *setting, const char *text)
{
    SettingText lower = lower_case(text);
    if (strnlen(text, SETTING_SIZE) < SETTING_SIZE &&
        read_into(settings, setting, setting->kind->is_free_text ? text : lower.text))
        return true;
    read_into(settings, setting, setting->by_default);
    return false;
}

bool setting_parse_week(Settings *settings, const Setting *setting, const char *text, Week *others)
{
    return setting_value(settings, setting) == &settings->hours.usual &&
           strnlen(text, SETTING_SIZE) < SETTING_SIZE &&
           hours_parse_week(lower_case(text).text, &settings->hours.usual, others);
}

SettingSet setting_bit(const Setting *setting)
{
    return (SettingSet)1 << (setting - SETTINGS);
}

bool setting_is_locked(const Settings *settings, const Setting *setting)
{
    return settings->lock & setting_bit(setting) ||
           setting_value(settings, setting) == &settings->lock;
}

SettingText setting_format(const Settings *settings, const Setting *setting)
{
    SettingText text;
    setting->kind->write(setting_value(settings, setting), &text);
    return text;
}

SettingText setting_reveal(const Settings *settings, const Setting *setting)
{
    SettingText text = setting_format(settings, setting);
    if (setting->kind->is_secret)
        snprintf(text.text, sizeof text.text, "%s", (const char *)setting_value(settings, setting));
    return text;
}

void setting_copy(Settings *to, const Settings *from, const Setting *setting)
{
    memcpy((char *)to + setting->offset, setting_value(from, setting), setting->size);
}

bool setting_equal(const Settings *a, const Settings *b, const Setting *setting)
{
    if (setting->kind->is_secret)
        return pin_equal(setting_value(a, setting), setting_value(b, setting));
    return strcmp(setting_format(a, setting).text, setting_format(b, setting).text) == 0;
}
