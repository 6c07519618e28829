#include "core/pdn/tags.h"

#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static bool copy_unescaped(PdnSpan value, char *copy)
{
    char *text = span_plain_text(value);
    if (!text)
        return false;
    for (const char *at = text; *at; at++) {
        /* Before anything else a backslash stands for itself, as in a Windows path. */
        if (at[0] == '\\' && (at[1] == '\\' || at[1] == '"'))
            at++;
        *copy++ = *at;
    }
    *copy = '\0';
    free(text);
    return true;
}

const char *draughts_pdn_tags_add(PdnTags *tags, PdnSpan name, PdnSpan value, CheckersError *error)
{
    if (tags->count == CHECKERS_PDN_MAX_TAGS) {
        checkers_fail(error, "the game has over %d tags", CHECKERS_PDN_MAX_TAGS);
        return NULL;
    }
    if (span_length(name) > CHECKERS_PDN_MAX_NAME) {
        checkers_fail(error, "a tag's name is over %d bytes", CHECKERS_PDN_MAX_NAME);
        return NULL;
    }
    char *name_copy = tags->texts[tags->count].name;
    char *value_copy = tags->texts[tags->count].value;
    snprintf(name_copy, CHECKERS_PDN_MAX_NAME + 1, "%.*s", span_length(name), name.at);
    if (!copy_unescaped(value, value_copy)) {
        checkers_fail(error, "a tag's value cannot be decoded: %s", strerror(errno));
        return NULL;
    }
    tags->list[tags->count++] = (CheckersPdnTag){name_copy, value_copy};
    return value_copy;
}

static const char *find_value(const CheckersPdnTag *list, int count, PdnSpan name)
{
    for (int i = 0; i < count; i++)
        if (span_is(name, list[i].name))
            return list[i].value;
    return NULL;
}

bool draughts_pdn_tags_have(const PdnTags *tags, PdnSpan name)
{
    return find_value(tags->list, tags->count, name) != NULL;
}

const char *draughts_pdn_tag(const DraughtsPdnRecord *record, const char *name)
{
    return find_value(record->tags, record->tag_count, span_of(name));
}

static const struct {
    const char *number, *title;
} OTHER_TITLES[] = {
    {"0", "chess"},
    {"1", "Chinese chess"},
    {"27", "Canadian draughts"},
    {"28", "Portuguese draughts"},
    {"29", "Czech draughts"},
    {"31", "Thai draughts"},
    {"40", "Frisian draughts"},
    {"41", "Spantsiretti draughts"},
    {"50", "Othello"},
};

static PdnSpan take_field(PdnSpan *text)
{
    span_take_while(text, ", ");
    return span_take_until(text, ", ");
}

/* Some files give a name in place of the number. */
static bool stands_for(PdnSpan field, const DraughtsRules *rules)
{
    PdnSpan own = span_of(rules->pdn.game_type);
    PdnSpan number = take_field(&own);
    return (span_length(field) == span_length(number) &&
            memcmp(field.at, number.at, (size_t)span_length(number)) == 0) ||
           (rules->pdn.alias_type && span_is(field, rules->pdn.alias_type)) ||
           span_is(field, rules->name) || (rules->alias && span_is(field, rules->alias));
}

/* Of the fields after the number only the first is read, because files get the others wrong. */
PdnGameType draughts_pdn_game_type(const char *value)
{
    PdnSpan rest = span_of(value);
    PdnSpan number = take_field(&rest);
    PdnGameType type = {.said = span_length(number) && !span_is(number, "?"),
                        .white_first = span_is(take_field(&rest), "W"),
                        .title = "another game"};
    for (DraughtsVariant variant = 0; variant < DRAUGHTS_VARIANTS; variant++) {
        if (stands_for(number, draughts_rules(variant))) {
            type.known = true;
            type.variant = variant;
            type.title = draughts_rules(variant)->title;
        }
    }
    for (size_t i = 0; i < sizeof OTHER_TITLES / sizeof *OTHER_TITLES; i++)
        if (span_is(number, OTHER_TITLES[i].number))
            type.title = OTHER_TITLES[i].title;
    return type;
}

PdnGameType draughts_pdn_variant_name(const char *value)
{
    static const char *const AMERICAN[] = {"American/English", "English/American", "American",
                                           NULL};
    PdnSpan rest = span_of(value);
    PdnGameType type = {.known = span_accept_any(&rest, AMERICAN), .variant = DRAUGHTS_ENGLISH};
    for (DraughtsVariant variant = 0; variant < DRAUGHTS_VARIANTS && !type.known; variant++) {
        const DraughtsRules *rules = draughts_rules(variant);
        type.known = span_accept_any(&rest, (const char *const[]){rules->name, rules->alias, NULL});
        type.variant = variant;
    }
    type.said = type.known &&
                (!span_length(rest) || span_is(rest, " draughts") || span_is(rest, " checkers"));
    type.title = draughts_rules(type.variant)->title;
    return type;
}
