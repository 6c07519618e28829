#include "core/pdn/tags.h"

#include "base/error.h"
#include "core/pdn/plain_text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static bool copy_unescaped(PdnSpan value, char *copy)
{
    char *text = checkers_pdn_plain_text(value);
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

const char *checkers_pdn_tags_add(PdnTags *tags, PdnSpan name, PdnSpan value, CheckersError *error)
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

bool checkers_pdn_tags_have(const PdnTags *tags, PdnSpan name)
{
    return find_value(tags->list, tags->count, name) != NULL;
}

const char *checkers_pdn_tag(const CheckersPdnRecord *record, const char *name)
{
    return find_value(record->tags, record->tag_count, span_of(name));
}

bool checkers_pdn_check_game_type(const char *value, CheckersError *error)
{
    static const char *const ours_or_unsaid[] = {"21", "English", "", "?"};
    static const struct {
        const char *number, *name;
    } others[] = {
        {"0", "chess"},
        {"1", "Chinese chess"},
        {"20", "international draughts"},
        {"22", "Italian draughts"},
        {"23", "pool checkers"},
        {"24", "Spanish draughts"},
        {"25", "Russian draughts"},
        {"26", "Brazilian draughts"},
        {"27", "Canadian draughts"},
        {"28", "Portuguese draughts"},
        {"29", "Czech draughts"},
        {"30", "Turkish draughts"},
        {"31", "Thai draughts"},
        {"40", "Frisian draughts"},
        {"41", "Spantsiretti draughts"},
        {"50", "Othello"},
    };
    PdnSpan rest = span_of(value);
    span_take_while(&rest, " ");
    PdnSpan type = span_take_until(&rest, ", ");
    for (size_t i = 0; i < sizeof ours_or_unsaid / sizeof *ours_or_unsaid; i++)
        if (span_is(type, ours_or_unsaid[i]))
            return true;
    const char *name = "another game";
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (span_is(type, others[i].number))
            name = others[i].name;
    return checkers_fail(error, "this is %s (GameType %.40s), not English draughts", name, value);
}
