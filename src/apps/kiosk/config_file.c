#include "apps/kiosk/config_file.h"

#include "base/number.h"
#include "platform/posix/log.h"
#include "platform/posix/text_file.h"
#include "settings/setting_values.h"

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
    char *rest;            /* of the text, or NULL at its end */
    const char *line_ends; /* none for a flag, which is one line whatever it holds */
    int line;
    bool line_is_cut;
    int faults;
} Reading;

static void report(Reading *reading, const char *fault)
{
    if (++reading->faults > FAULTS_LOGGED)
        return;
    if (reading->line && *reading->line_ends)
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
static bool continues_list(const char *rest, const Setting *setting)
{
    rest += strspn(rest, SPACES);
    if (setting->kind == &VALUE_HOURS && isdigit((unsigned char)*rest))
        return true;
    char next[SETTING_SIZE];
    snprintf(next, sizeof next, "%.*s", (int)strcspn(rest, "#;"), rest);
    return setting->kind->is_list && *next && setting_parse(&(Settings){0}, setting, trim(next));
}

/* In a name, "#" and ";" start a comment only between spaces: "Room #2" is a name. */
static bool starts_comment(const char *value, const char *mark, const Setting *setting)
{
    if (setting && setting->kind->is_free_text)
        return (mark == value || strchr(SPACES, mark[-1])) && strchr(SPACES, mark[1]);
    return *mark == '#' || !setting || !continues_list(mark + 1, setting);
}

/* Without its quotes or its comment. `setting` is NULL for the version. */
static char *bare_value(char *value, const Setting *setting)
{
    char *quoted = unquote(value);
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
    size_t shown = strcspn(name, "0123456789");
    int used = sprintf(fault, "there is no setting \"%.*s\"; the settings are",
                       shown < LONGEST_KEY ? (int)shown : LONGEST_KEY, name);
    for (int i = 0; i < SETTING_COUNT && used < LONGEST_LINE; i++)
        used += snprintf(fault + used, (size_t)(LONGEST_LINE - used), "%s %s", i ? "," : "",
                         SETTINGS[i].name);
    report(reading, fault);
}

static void report_wrong(Reading *reading, const Setting *setting, const char *value)
{
    char fault[LONGEST_LINE];
    int used = sprintf(fault, "%s must be %s", setting->name, setting_allowed(setting).text);
    if (!setting->kind->is_secret)
        used += sprintf(fault + used, ", not \"%.60s\"", value);
    sprintf(fault + used, "; using the default");
    report(reading, fault);
}

/* inih's handler. Sections mean nothing here. */
static int take_setting(void *user, const char *section, const char *name, const char *written)
{
    (void)section;
    Reading *reading = user;
    if (reading->line_is_cut)
        return 0;
    const Setting *setting = setting_find(name);
    char copy[LONGEST_LINE + 1];
    snprintf(copy, sizeof copy, "%s", written);
    const char *value = bare_value(copy, setting);
    int version = 0;
    if (strcasecmp(name, "version") == 0) {
        if (!number_parse_int(value, 1, SETTINGS_VERSION, &version))
            report(reading, "version must be 1; a later file is read as far as it is understood");
    } else if (!setting) {
        report_unknown(reading, name);
    } else if (!setting_parse(reading->settings, setting, value)) {
        report_wrong(reading, setting, value);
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

/* inih's reader, which stands in for fgets. Even a line that is cut gets its end, or inih would
 * take the next line for the rest of it. */
static char *next_line(char *buffer, int size, void *stream)
{
    Reading *reading = stream;
    char *line = strsep(&reading->rest, reading->line_ends);
    if (!line)
        return NULL;
    reading->line++;
    make_spaces_plain(line);
    line = trim(line);
    reading->line_is_cut = strlen(line) > LONGEST_LINE;
    snprintf(buffer, (size_t)size, "%.*s\n", LONGEST_LINE, line);
    return buffer;
}

/* These options are variables in Debian's inih. It names only its first error, so it is stopped at
 * each one and started again on the next line. */
static void parse(Reading *reading)
{
    ini_allow_multiline = false;       /* an indented line is a setting of its own */
    ini_allow_inline_comments = false; /* it would end a quoted value or a list at ";" */
    ini_stop_on_first_error = true;
    ini_use_stack = false; /* the heap's buffer has the size that is asked for */
    ini_max_line = ini_initial_alloc = LONGEST_LINE + sizeof "\r\n";
    int status = 0;
    while ((status = ini_parse_stream(next_line, reading, take_setting, reading)) > 0)
        report(reading, reading->line_is_cut
                            ? "the line is longer than 1000 bytes"
                            : "expected a line like \"setting = value\", or a comment after #");
    if (status < 0)
        report(reading, "out of memory");
}

int config_read_file(const char *path, Settings *settings)
{
    const char *name = path ? path : CONFIG_DEFAULT_PATH;
    TextFile file = text_file_read(name, LARGEST_FILE);
    Reading reading = {.settings = settings, .path = name, .rest = file.text, .line_ends = "\n"};
    if (file.text)
        parse(&reading);
    else if (path || !file.missing)
        report(&reading, file.problem);
    if (reading.faults > FAULTS_LOGGED)
        log_note("%s: and %d more faults", name, reading.faults - FAULTS_LOGGED);
    free(file.text);
    return reading.faults;
}

int config_read_flag(const char *assignment, Settings *settings)
{
    char line[LONGEST_LINE + 2];
    snprintf(line, sizeof line, "%s", assignment);
    Reading reading = {.settings = settings, .path = "--set", .rest = line, .line_ends = ""};
    parse(&reading);
    return reading.faults;
}
