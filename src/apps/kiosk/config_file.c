#include "apps/kiosk/config_file.h"

#include "base/number.h"
#include "base/utf8.h"
#include "platform/files/text_file.h"
#include "platform/posix/log.h"
#include "settings/setting_values.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <ini.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1000, LONGEST_KEY = 60, FAULTS_LOGGED = 20 };
enum { MAX_DROP_INS = 100 };
static const char SPACES[] = " \t";

typedef struct {
    Config *config;
    const Config *last;     /* as read before, or NULL */
    const Config *fallback; /* for a wrong value */
    const char *path;
    bool guessed;            /* the file's encoding */
    SettingSet named;        /* by the lines so far */
    int lines[SETTINGS_MAX]; /* the last that named each, or 0 */
    bool has_lost_lines;     /* which may have named any setting */
    char *rest;              /* of the text, or NULL at its end */
    const char *line_ends;   /* none for a flag, which is one line whatever it holds */
    int line;
    bool line_is_cut;
    int faults;
} ConfigParser;

static void report(ConfigParser *parser, const char *fault)
{
    if (++parser->faults > FAULTS_LOGGED)
        return;
    if (parser->line && *parser->line_ends)
        log_note("%s:%d: %s", parser->path, parser->line, fault);
    else
        log_note("%s: %s", parser->path, fault);
}

static void report_lost(ConfigParser *parser, const char *fault)
{
    parser->has_lost_lines = true;
    report(parser, fault);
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
static bool continues_list(const char *value, const char *rest, const Setting *setting)
{
    rest += strspn(rest, SPACES);
    if ((setting->kind == &VALUE_HOURS || setting->kind == &VALUE_DATES) &&
        isdigit((unsigned char)*rest))
        return true;
    if (setting->kind == &VALUE_HOURS && hours_start_with_weekday(value))
        return hours_start_with_weekday(rest);
    char next[SETTING_SIZE];
    snprintf(next, sizeof next, "%.*s", (int)strcspn(rest, "#;"), rest);
    return setting->kind->is_list && *next && setting_parse(&(Settings){0}, setting, trim(next));
}

/* In a name, "#" and ";" start a comment only between spaces: "Room #2" is a name. */
static bool starts_comment(const char *value, const char *mark, const Setting *setting)
{
    if (setting && setting->kind->is_free_text)
        return (mark == value || strchr(SPACES, mark[-1])) && strchr(SPACES, mark[1]);
    return *mark == '#' || !setting || !continues_list(value, mark + 1, setting);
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
static void report_unknown(ConfigParser *parser, const char *name)
{
    char fault[LONGEST_LINE];
    size_t shown = strcspn(name, "0123456789");
    int used = sprintf(fault, "there is no setting \"%.*s\"; the settings are",
                       shown < LONGEST_KEY ? (int)shown : LONGEST_KEY, name);
    for (int i = 0; i < SETTING_COUNT && used < LONGEST_LINE; i++)
        used += snprintf(fault + used, (size_t)(LONGEST_LINE - used), "%s %s", i ? "," : "",
                         SETTINGS[i].name);
    report_lost(parser, fault);
}

static void report_wrong(ConfigParser *parser, const Setting *setting, const char *value)
{
    char fault[LONGEST_LINE];
    int used = sprintf(fault, "%s must be %s", setting->name, setting_allowed(setting).text);
    if (!setting->kind->is_secret)
        used += sprintf(fault + used, ", not \"%.60s\"", value);
    sprintf(fault + used, "; %s", parser->last ? "keeping the last good value" : "ignoring it");
    report(parser, fault);
}

/* Whoever writes a list on two lines means both. A second line for a single value is a change. */
static void check_doubled(ConfigParser *parser, const Setting *setting)
{
    int *earlier = &parser->lines[setting - SETTINGS];
    if (*earlier && setting->kind->is_list) {
        char fault[LONGEST_LINE];
        snprintf(fault, sizeof fault,
                 "%s is also on line %d, which is ignored; put the whole list on one line",
                 setting->name, *earlier);
        report(parser, fault);
    }
    *earlier = parser->line;
}

static bool is_usual_hours(const Setting *setting)
{
    return setting->offset == offsetof(Settings, hours.usual);
}

static void restore(Config *config, const Config *from, const Setting *setting)
{
    setting_copy(&config->values, &from->values, setting);
    config->origins[setting - SETTINGS] = from->origins[setting - SETTINGS];
    if (is_usual_hours(setting))
        config->week = from->week;
}

/* Another code page, read as Windows-1252, gives a long run of accented letters, or signs such as
 * "³" in the middle of a word. */
static bool looks_garbled(const char *text)
{
    enum { LONGEST_REAL_RUN = 3 };
    int run = 0;
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        uint32_t letter = utf8_next(&at, end);
        bool is_sign =
            letter > 0xA1 && letter < 0xBF && letter != U'«' && letter != U'´' && letter != U'·';
        run = letter >= 0x80 ? run + 1 : 0;
        if (run > LONGEST_REAL_RUN || letter == UTF8_REPLACEMENT ||
            (is_sign && (isalpha((unsigned char)*at) || *at & 0x80)))
            return true;
    }
    return false;
}

static bool read_value(Config *config, const Setting *setting, const char *value)
{
    if (!is_usual_hours(setting))
        return setting_parse(&config->values, setting, value);
    config->week = (Week){0};
    /* Of the whole week, "off" may mean that it never sleeps or that it never wakes. */
    return strcasecmp(value, "off") != 0 && strcasecmp(value, "none") != 0 &&
           (setting_parse(&config->values, setting, value) ||
            setting_parse_week(&config->values, setting, value, &config->week));
}

static void take_value(ConfigParser *parser, const Setting *setting, const char *value)
{
    Config *config = parser->config;
    parser->named |= setting_bit(setting);
    check_doubled(parser, setting);
    if (!read_value(config, setting, value)) {
        report_wrong(parser, setting, value);
        restore(config, parser->fallback, setting);
        config->in_doubt |= setting_bit(setting);
        return;
    }
    config->in_doubt &= ~setting_bit(setting);
    config->file_is_missing &= ~setting_bit(setting);
    Origin *origin = &config->origins[setting - SETTINGS];
    snprintf(origin->file, sizeof origin->file, "%s", parser->path);
    origin->line = parser->line;
    if (parser->guessed && setting->kind->is_free_text && looks_garbled(value))
        report(parser, "this text looks garbled: the file is not UTF-8, so it was read as "
                       "Windows-1252 (Western European); save it as UTF-8");
}

/* inih's handler. Sections mean nothing here. */
static int take_setting(void *user, const char *section, const char *name, const char *written)
{
    (void)section;
    ConfigParser *parser = user;
    if (parser->line_is_cut)
        return 0;
    const Setting *setting = setting_find(name);
    char copy[LONGEST_LINE + 1];
    snprintf(copy, sizeof copy, "%s", written);
    const char *value = bare_value(copy, setting);
    int version = 0;
    if (strcasecmp(name, "version") == 0) {
        if (!number_parse_int(value, 1, SETTINGS_VERSION, &version))
            report(parser, "version must be 1; a later file is read as far as it is understood");
    } else if (!setting) {
        report_unknown(parser, name);
    } else {
        take_value(parser, setting, value);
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
    ConfigParser *parser = stream;
    char *line = strsep(&parser->rest, parser->line_ends);
    if (!line)
        return NULL;
    parser->line++;
    make_spaces_plain(line);
    line = trim(line);
    parser->line_is_cut = strlen(line) > LONGEST_LINE;
    snprintf(buffer, (size_t)size, "%.*s\n", LONGEST_LINE, line);
    return buffer;
}

/* These options are variables in Debian's inih. It names only its first error, so it is stopped at
 * each one and started again on the next line. */
static void parse(ConfigParser *parser)
{
    ini_allow_multiline = false;       /* an indented line is a setting of its own */
    ini_allow_inline_comments = false; /* it would end a quoted value or a list at ";" */
    ini_stop_on_first_error = true;
    ini_use_stack = false; /* the heap's buffer has the size that is asked for */
    ini_max_line = ini_initial_alloc = LONGEST_LINE + sizeof "\r\n";
    int status = 0;
    while ((status = ini_parse_stream(next_line, parser, take_setting, parser)) > 0)
        report_lost(parser, parser->line_is_cut
                                ? "the line is longer than 1000 bytes"
                                : "expected a line like \"setting = value\", or a comment after #");
    if (status < 0)
        report_lost(parser, "out of memory");
}

/* `path` is a file or a folder. */
static bool origin_is_in(const Origin *origin, const char *path)
{
    size_t length = strnlen(path, sizeof origin->file - 1);
    return strncmp(origin->file, path, length) == 0 && strchr("/", origin->file[length]);
}

/* What the lost lines may have set stays as it was. */
static void keep_unnamed(const ConfigParser *parser)
{
    parser->config->in_doubt |= ~parser->named;
    for (int i = 0; parser->last && i < SETTING_COUNT; i++)
        if (!(parser->named & setting_bit(&SETTINGS[i])) &&
            origin_is_in(&parser->last->origins[i], parser->path))
            restore(parser->config, parser->last, &SETTINGS[i]);
}

static int read_file(const char *path, bool may_be_missing, const Config *last, Config *config)
{
    TextFile file = text_file_read(path, CONFIG_LARGEST_FILE);
    Config before = *config;
    ConfigParser parser = {
        config,           last, last ? last : &before, path, file.guessed, .rest = file.text,
        .line_ends = "\n"};
    if (file.text)
        parse(&parser);
    else if (file.missing && may_be_missing)
        config->file_is_missing = ~(SettingSet)0;
    else
        report_lost(&parser, file.problem);
    if (parser.has_lost_lines)
        keep_unnamed(&parser);
    if (parser.faults > FAULTS_LOGGED)
        log_note("%s: and %d more faults", path, parser.faults - FAULTS_LOGGED);
    free(file.text);
    return parser.faults;
}

static int is_drop_in(const struct dirent *entry)
{
    return fnmatch("*.conf", entry->d_name, FNM_PERIOD) == 0;
}

static int read_drop_ins(const char *path, const Config *last, Config *config)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s.d", path);
    ConfigParser parser = {config, last, .path = folder};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_drop_in, alphasort); /* by byte: no locale is set */
    if (count < 0 && errno != ENOENT && errno != ENOTDIR)
        report_lost(&parser, strerror(errno));
    else if (count > MAX_DROP_INS)
        report_lost(&parser, "it holds more than 100 settings files, so none is read");
    if (parser.has_lost_lines)
        keep_unnamed(&parser);
    for (int i = 0; i < count; i++) {
        char name[sizeof folder + sizeof entries[i]->d_name];
        snprintf(name, sizeof name, "%s/%s", folder, entries[i]->d_name);
        if (!parser.has_lost_lines)
            parser.faults += read_file(name, false, last, config);
        free(entries[i]);
    }
    free(entries);
    return parser.faults;
}

int config_read_files(const char *path, const Config *last, Config *config)
{
    const char *name = path ? path : CONFIG_DEFAULT_PATH;
    *config = (Config){.values = settings_defaults()};
    int faults = read_file(name, !path, last, config);
    return faults + read_drop_ins(name, last, config);
}

int config_read_flag(const char *assignment, Config *config)
{
    char line[LONGEST_LINE + 2];
    snprintf(line, sizeof line, "%s", assignment);
    Config before = *config;
    ConfigParser parser = {config, .fallback = &before, .path = "--set", .rest = line,
                           .line_ends = ""};
    parse(&parser);
    return parser.faults;
}

Settings config_settings(const Config *config)
{
    Settings settings = config->values;
    for (int day = 0; day < WEEKDAYS; day++)
        if (!settings.hours.days[day].given)
            settings.hours.days[day] = config->week.days[day];
    return settings;
}
