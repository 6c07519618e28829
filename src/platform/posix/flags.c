#include "platform/posix/flags.h"

#include "base/number.h"
#include "platform/posix/log.h"

#include <inttypes.h>
#include <string.h>

static bool is_bare(const Flag *flag)
{
    return flag->name[0] != '-';
}

static const Flag *next_bare(const Flag *table)
{
    for (const Flag *flag = table; flag->name; flag++)
        if (is_bare(flag) && !*flag->value)
            return flag;
    return NULL;
}

static bool store(const Flag *flag, const char *value)
{
    if (flag->value)
        *flag->value = value;
    else if (flag->list->count == FLAGS_MAX_REPEATS)
        return log_failure("%s may be given %d times at most", flag->name, FLAGS_MAX_REPEATS);
    else
        flag->list->values[flag->list->count++] = value;
    return true;
}

/* Moves `*cursor` on to the flag's value if that is a word of its own. */
static bool take_flag(char ***cursor, const Flag *table)
{
    const char *word = **cursor;
    size_t length = strcspn(word, "=");
    const Flag *flag = table;
    while (flag->name && (strlen(flag->name) != length || strncmp(flag->name, word, length) != 0))
        flag++;
    if (!flag->name)
        return log_failure("unknown flag \"%.40s\"; try --help", word);
    if (flag->is_set) {
        *flag->is_set = true;
        return !word[length] || log_failure("%s takes no value", flag->name);
    }
    const char *value = word[length] ? word + length + 1 : *++*cursor;
    return value ? store(flag, value) : log_failure("%s needs a value", flag->name);
}

bool flags_parse(char **arguments, const Flag *table)
{
    for (char **cursor = arguments; *cursor; cursor++) {
        const char *word = *cursor;
        const Flag *bare = next_bare(table);
        if (word[0] == '-' && (word[1] < '0' || word[1] > '9')) {
            if (!take_flag(&cursor, table))
                return false;
        } else if (bare) {
            *bare->value = word;
        } else {
            return log_failure("unexpected argument \"%.40s\"; try --help", word);
        }
    }
    const Flag *missing = next_bare(table);
    return !missing || log_failure("%s is missing; try --help", missing->name);
}

bool flags_contain(char **arguments, const char *name)
{
    for (; *arguments; arguments++)
        if (strcmp(*arguments, name) == 0)
            return true;
    return false;
}

bool flags_int(const char *name, const char *text, int least, int most, int *value)
{
    return !text || number_parse_int(text, least, most, value) ||
           log_failure("%s must be a whole number from %d to %d, not \"%.40s\"", name, least, most,
                       text);
}

bool flags_seed(const char *text, uint64_t *seed)
{
    return !text || number_parse_u64(text, seed) ||
           log_failure("--seed must be a whole number from 0 to %" PRIu64 ", not \"%.40s\"",
                       UINT64_MAX, text);
}

bool flags_variant(const char *text, DraughtsVariant *variant)
{
    CheckersError error;
    return !text || draughts_variant_parse(text, variant, &error) ||
           log_failure("--variant: %s", error.message);
}
