#include "apps/kiosk/config_file.h"

#include "base/number.h"
#include "platform/posix/log.h"
#include "platform/posix/text_file.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 65536, LONGEST_LINE = 1000, LONGEST_KEY = 60, FAULTS_LOGGED = 20 };
static const char SPACES[] = " \t";

typedef struct {
    Settings *settings;
    const char *path;
    int line;
    int faults;
    char *value; /* of the line being read, whole */
} Reading;

static void report(Reading *reading, const char *fault)
{
    if (++reading->faults > FAULTS_LOGGED)
        return;
    if (reading->line)
        log_note("%s:%d: %s", reading->path, reading->line, fault);
    else
        log_note("%s: %s", reading->path, fault);
}

static char *trim(char *text)
{
    text += strspn(text, SPACES);
    char *end = text + strlen(text);
    while (end > text && strchr(SPACES, end[-1]))
        *--end = '\0';
    return text;
}

/* The text between quotes, a word processor's included, if at most a comment follows; else NULL. */
static char *unquote(char *value)
{
    static const char *const pairs[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"},
                                           {"‘", "’"},   {"„", "“"}, {"«", "»"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        if (strncmp(value, pairs[i][0], strlen(pairs[i][0])) != 0)
            continue;
        char *inside = value + strlen(pairs[i][0]);
        for (char *end = inside; (end = strstr(end, pairs[i][1])); end++) {
            const char *after = end + strlen(pairs[i][1]);
            if (strchr("#;", after[strspn(after, SPACES)])) {
                *end = '\0';
                return inside;
            }
        }
    }
    return NULL;
}

/* Whether what follows a ";" looks like more hours or levels. A doubtful case is read as a value,
 * because that is then reported, while a comment is lost in silence. */
static bool continues_list(const char *rest, Setting setting)
{
    bool hours = setting >= SETTING_HOURS && setting < SETTING_MONDAY + WEEKDAYS;
    rest += strspn(rest, SPACES);
    if (hours && isdigit((unsigned char)*rest))
        return true;
    char next[SETTING_SIZE];
    snprintf(next, sizeof next, "%.*s", (int)strcspn(rest, "#;"), rest);
    return (hours || setting == SETTING_LEVELS) && *next &&
           setting_parse(&(Settings){0}, setting, trim(next));
}

/* In a name, "#" and ";" start a comment only between spaces: "Room #2" is a name. */
static bool starts_comment(const char *value, const char *mark, Setting setting)
{
    if (setting_is_free_text(setting))
        return (mark == value || strchr(SPACES, mark[-1])) && strchr(SPACES, mark[1]);
    return *mark == '#' || !continues_list(mark + 1, setting);
}

static char *bare_value(char *value, Setting setting)
{
    char *quoted = unquote(value + strspn(value, SPACES));
    if (quoted)
        return trim(quoted);
    for (char *mark = value; (mark = strpbrk(mark, "#;")); mark++) {
        if (starts_comment(value, mark, setting)) {
            *mark = '\0';
            break;
        }
    }
    return trim(value);
}

/* A mistyped line may hold the PIN, so neither its value nor any digit of its key is repeated. */
static void report_unknown(Reading *reading, const char *name)
{
    char fault[LONGEST_LINE];
    int used = sprintf(fault, "there is no setting \"%.*s\"; the settings are",
                       (int)strcspn(name, "0123456789"), name);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        used += sprintf(fault + used, "%s %s", setting ? "," : "", setting_name(setting));
    report(reading, fault);
}

static int take_setting(void *user, const char *section, const char *name, const char *unused)
{
    (void)section;
    (void)unused;
    Reading *reading = user;
    Setting setting = setting_find(name);
    const char *value = bare_value(reading->value, setting);
    char fault[LONGEST_LINE];
    int version = 0;
    if (strcasecmp(name, "version") == 0) {
        if (!number_parse_int(value, 1, SETTINGS_VERSION, &version))
            report(reading, "version must be 1; a later file is read as far as it is understood");
    } else if (setting == SETTING_COUNT) {
        report_unknown(reading, name);
    } else if (!setting_parse(reading->settings, setting, value)) {
        int used =
            sprintf(fault, "%s must be %s", setting_name(setting), setting_allowed(setting).text);
        if (setting != SETTING_PIN)
            used += sprintf(fault + used, ", not \"%.60s\"", value);
        sprintf(fault + used, "; using the default");
        report(reading, fault);
    }
    return 1;
}

static void make_spaces_plain(char *line)
{
    for (char *space = line; (space = strstr(space, "\xC2\xA0"));) {
        *space++ = ' ';
        memmove(space, space + 1, strlen(space));
    }
}

/* inih is given one line at a time and only as far as its "=". As usually built it would join
 * indented lines, cut long ones, end a quoted value at ";", and report just the first fault. */
static void read_line(Reading *reading, char *line)
{
    make_spaces_plain(line);
    line = trim(line);
    if (strchr("#;", *line))
        return;
    size_t key_length = strcspn(line, *line == '[' ? "]" : "=:");
    char start[LONGEST_KEY + 2];
    snprintf(start, sizeof start, "%.*s", (int)key_length + 1, line);
    reading->value = line + key_length + (line[key_length] != '\0');
    if (strlen(line) > LONGEST_LINE)
        report(reading, "the line is longer than 1000 bytes");
    else if (ini_parse_string(start, take_setting, reading) != 0)
        report(reading, "expected a line like \"setting = value\", or a comment after #");
}

int config_read_file(const char *path, Settings *settings)
{
    Reading reading = {.settings = settings, .path = path ? path : CONFIG_DEFAULT_PATH};
    TextFile file = text_file_read(reading.path, LARGEST_FILE);
    if (!file.text && (path || !file.missing))
        report(&reading, file.problem);
    for (char *rest = file.text; rest;) {
        reading.line++;
        read_line(&reading, strsep(&rest, "\n"));
    }
    if (reading.faults > FAULTS_LOGGED)
        log_note("%s: and %d more faults", reading.path, reading.faults - FAULTS_LOGGED);
    free(file.text);
    return reading.faults;
}

int config_read_flag(const char *assignment, Settings *settings)
{
    Reading reading = {.settings = settings, .path = "--set"};
    char line[LONGEST_LINE + 2];
    snprintf(line, sizeof line, "%s", assignment);
    read_line(&reading, line);
    return reading.faults;
}
